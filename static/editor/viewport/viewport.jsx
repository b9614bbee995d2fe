// The picture of the room, with the buttons that lie over it.
import { effect, untracked } from '@preact/signals';
import { Box, ClipboardPaste, Copy, Grid2x2, Maximize, Play, RotateCcw, RotateCw, Trash2 } from 'lucide-preact';
import { CopyPlus, ZoomIn, ZoomOut } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useApp } from '../app.js';
import { playFrom } from '../play/trials.js';
import { copySelected, deleteSelected, duplicateSelected, paste, turnSelected } from '../room/commands.js';
import { TOOL_BUTTONS, ToolSettings } from '../tools/tool-panel.jsx';
import { Button, IconButton } from '../ui/button.jsx';
import { TURN, ZOOM, pressKey } from './keys.js';
import { Overlay } from './overlay.jsx';
import { Pointers } from './pointers.js';

/** @import { App } from '../app.js' */

/** @param {{isShown: boolean}} props */
export function Viewport({ isShown }) {
  const app = useApp();
  const { toolbox, picture, camera } = app;
  const surface = useRef(/** @type {HTMLDivElement | null} */ (null));
  const pointers = useMemo(() => new Pointers(toolbox), []);

  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (surface.current);
    const life = new AbortController();
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      camera.size.value = width > 0 && height > 0 ? { width, height } : camera.size.value;
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    measure();
    element.prepend(picture.canvas);
    pointers.listen(element, life.signal);
    life.signal.addEventListener('abort', followRoom(app));
    life.signal.addEventListener('abort', () => resizes.disconnect());
    return () => life.abort();
  }, []);

  useEffect(() => {
    if (isShown && document.activeElement?.matches('body, orbfall-game, .play *')) {
      surface.current?.focus();
    }
  }, [isShown]);

  return (
    <section class="viewport" aria-label="Room" hidden={!isShown}>
      <div
        class="surface"
        ref={surface}
        role="application"
        aria-label="The room. The arrows move a cursor, and Enter uses the tool there."
        tabIndex={0}
        onKeyDown={(event) => pressKey(app, pointers, event) && event.preventDefault()}
        onKeyUp={({ key }) => key === ' ' && (pointers.isPanning = false)}
        onBlur={() => (pointers.isPanning = false)}
      >
        <Overlay />
      </div>
      <div class="tool-notes">
        <Hint />
        <ToolSettings />
      </div>
      <CameraButtons />
      <SelectionButtons />
    </section>
  );
}

/** @param {App} app Brings each room into view as it is shown, and keeps it still as it grows. Returns what ends that. */
function followRoom(app) {
  const { editor, camera } = app;
  let [shown, lastOrigin] = ['', editor.origin.value];
  return effect(() => {
    const index = editor.project.value.rooms.findIndex(({ id }) => id === editor.room.value?.id);
    const [room, origin] = [`${editor.openings.value} ${index}`, editor.origin.value];
    const hasLand = editor.terrain.value.width > 0;
    untracked(() => {
      if (room !== shown && hasLand) {
        shown = room;
        frameRoom(app);
      } else if (String(origin) !== String(lastOrigin)) {
        camera.move([origin[0] - lastOrigin[0], 0, origin[1] - lastOrigin[1]]);
      }
      lastOrigin = origin;
    });
  });
}

/** @param {App} app */
function frameRoom({ editor, camera, toolbox }) {
  const { width, depth } = editor.terrain.value;
  camera.frame({ min: [0, toolbox.plane, 0], max: [width, toolbox.plane, depth] });
}

/** Says what the tool in hand does. */
function Hint() {
  const { editor, toolbox, layout } = useApp();
  const item = toolbox.item.value;
  const room = editor.room.value;
  if (!editor.level.value) {
    return (
      <p class="hint failure">
        The text has an error, so this is the room as it last was, and it cannot be changed here.
        <Button onClick={() => layout.showText({ file: room?.file ?? editor.project.value.mainFile })}>
          Show the text
        </Button>
      </p>
    );
  } else if (item) {
    const how = item.model || item.kind === 'start' ? 'Click to place it.' : 'Drag a rectangle.';
    return (
      <p class="hint">
        <b>{item.label}.</b> {how} {item.about}
      </p>
    );
  }
  const isNew = !editor.canUndo.value && toolbox.tool.value === 'select' && editor.selection.value.length === 0;
  const hint = TOOL_BUTTONS.find(({ name }) => name === toolbox.tool.value)?.hint;
  return (
    <p class="hint">{isNew ? 'Shape the land, and pick things to place. Then Play to clear it, and Share.' : hint}</p>
  );
}

function CameraButtons() {
  const app = useApp();
  const { camera, toolbox } = app;
  const { showsBoxes } = toolbox;
  return (
    <div class="camera-buttons" role="group" aria-label="View">
      <IconButton icon={ZoomIn} label="Zoom in" keys="+" onClick={() => camera.zoom(1 / ZOOM)} />
      <IconButton icon={ZoomOut} label="Zoom out" keys="−" onClick={() => camera.zoom(ZOOM)} />
      <IconButton icon={RotateCcw} label="Turn the view left" keys="Q" onClick={() => camera.orbit(-TURN, 0)} />
      <IconButton icon={RotateCw} label="Turn the view right" keys="E" onClick={() => camera.orbit(TURN, 0)} />
      <IconButton
        icon={Grid2x2}
        label="From above"
        isPressed={camera.isOverhead}
        onClick={() => camera.toggleOverhead()}
      />
      <IconButton icon={Maximize} label="See the whole room" onClick={() => frameRoom(app)} />
      <IconButton
        icon={Box}
        label="Show body and hit boxes"
        isPressed={showsBoxes.value}
        onClick={() => (showsBoxes.value = !showsBoxes.value)}
      />
    </div>
  );
}

/** What keys do too, for a finger. */
function SelectionButtons() {
  const { editor, layout, toolbox, playtest } = useApp();
  const kinds = editor.selected.value.map(({ kind }) => kind);
  const canCopy = kinds.some((kind) => ['entity', 'hazard', 'exit', 'trigger'].includes(kind));
  const spot = toolbox.clicked.value;
  const top = spot && editor.terrain.value.top(spot.tile);
  const isOnGround = kinds.length === 0 && spot && top !== null && toolbox.tool.value === 'select';
  return (
    <div class="selection-buttons" role="group" aria-label="Selection">
      {canCopy && (
        <>
          <Button icon={RotateCw} title="R" onClick={() => turnSelected(editor)}>
            Turn
          </Button>
          <Button icon={CopyPlus} title="Ctrl+D" onClick={() => duplicateSelected(editor)}>
            Duplicate
          </Button>
          <Button icon={Copy} title="Ctrl+C" onClick={() => (layout.copied.value = copySelected(editor))}>
            Copy
          </Button>
        </>
      )}
      {kinds.some((kind) => kind !== 'start') && (
        <Button icon={Trash2} title="Delete" onClick={() => deleteSelected(editor)}>
          Delete
        </Button>
      )}
      {isOnGround && (
        <Button
          icon={Play}
          title="P"
          onClick={() => playFrom(playtest, [spot.tile[0] + 0.5, Number(top), spot.tile[1] + 0.5])}
        >
          Play from this tile
        </Button>
      )}
      {layout.copied.value && kinds.length === 0 && (
        <Button
          icon={ClipboardPaste}
          title="Ctrl+V"
          onClick={() => paste(editor, layout.copied.value, spot?.point ?? null)}
        >
          Paste
        </Button>
      )}
    </div>
  );
}
