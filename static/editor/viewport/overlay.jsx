// What is drawn over the room's picture: boxes, wires, paths, handles and the brush.
import { useApp } from '../app.js';
import { fieldsOf, isObject, itemsOf } from '../json/values.js';
import { add, feetOf, isPoint, topOf } from '../room/geometry.js';
import { handlesOf } from '../tools/handles.js';
import { canHavePath } from '../tools/path-tool.js';
import { canBeJoined, canBeWired, chosenEnd } from '../tools/wire-tool.js';
import { edgesOf, floorOf, hitBoxOf, lineThrough, polygonOf, topOfTile } from './outlines.js';
import { arcBetween, isUnderAll } from './picking.js';

/** @import { Thing } from '../room/things.js' */

/** Of each kind, so that a room with thousands of things stays quick. */
const MOST_SHOWN = 400;

const HANDLE_TITLES = {
  corner: 'Drag to size it',
  top: 'Drag to make it taller',
  lift: 'Drag to lift it',
  wire: 'Drag to a gate, to wire it',
  waypoint: 'Drag to move this point, or with Shift to lift it',
};

/** The signs on the round handles. */
const HANDLE_SIGNS = { lift: 'M0-5V5M-3-2 0-5 3-2M-3 2 0 5 3 2', wire: 'M1.5-5.5-3 .8H3L-1.5 5.5' };

export function Overlay() {
  return (
    <svg class="overlay" aria-hidden="true">
      <Zones />
      <Wires />
      <Bodies />
      <Candidates />
      <Selection />
      <Marks />
      <Handles />
    </svg>
  );
}

/** What has no figure of its own: triggers, exits, the goal and the start. */
function Zones() {
  const { editor, camera } = useApp();
  // A game goes on from a room with a door, whatever is taken in it.
  const hasDoor = editor.project.value.isGame && editor.things.value.some(({ kind }) => kind === 'exit');
  const goal = hasDoor ? undefined : editor.level.value?.goal?.take;
  const isMarked = (/** @type {Thing} */ { kind, fields, path }) => {
    const isGoalOrLate = (goal !== undefined && fields.id === goal) || path[0] === 'waves';
    return kind === 'entity' ? isGoalOrLate : kind !== 'hazard' || fields.look === 'hidden';
  };
  const things = editor.things.value.filter(isMarked).slice(0, MOST_SHOWN);
  return things.map(({ kind, box, label, path }) => {
    const late = path[0] === 'waves' ? `Wave ${Number(path[1]) + 1}` : 'Goal';
    const at = box && !isUnderAll(box, editor.terrain.value) && camera.project(feetOf(box));
    return (
      at && (
        <g class={`zone ${kind}`}>
          {kind !== 'entity' && kind !== 'start' && <path d={polygonOf(camera, floorOf(box))} />}
          <text x={at.x} y={at.y + (kind === 'entity' || kind === 'start' ? 20 : 4)}>
            {kind === 'entity' ? late : label}
          </text>
        </g>
      )
    );
  });
}

/** Wires and paths. */
function Wires() {
  const { editor, camera } = useApp();
  const things = editor.things.value;
  const selection = editor.selection.value;
  const wires = things.filter(({ ends }) => ends).slice(0, MOST_SHOWN);
  const movers = things.filter(({ box, model }) => box && itemsOf(model.path).length > 0).slice(0, MOST_SHOWN);
  return (
    <>
      {movers.map(({ fields: { at }, model }) => (
        <path
          class="route"
          d={lineThrough(camera, [
            at,
            ...itemsOf(model.path)
              .filter(isPoint)
              .map((point) => add(at, point)),
          ])}
        />
      ))}
      {wires.map(({ key, ends }) => {
        const line = ends ? lineThrough(camera, arcBetween(...ends)) : '';
        return (
          <g class={selection.includes(key) ? 'wire selected' : 'wire'}>
            <path d={line} />
            <path d={line} />
          </g>
        );
      })}
    </>
  );
}

/** Body boxes on request, and the hit boxes of the animation that is being looked at. */
function Bodies() {
  const { editor, camera, toolbox, picture } = useApp();
  const pose = picture.pose.value;
  const showsAll = toolbox.showsBoxes.value;
  const isShown = (/** @type {Thing} */ { key, kind }) => kind === 'entity' && (showsAll || key === pose?.key);
  const things = editor.things.value.filter(isShown).slice(0, MOST_SHOWN);
  return things.map(({ key, box, fields, model }) => {
    const frame = key === pose?.key ? pose.frame : null;
    const animation = fieldsOf(model.animations)[key === pose?.key ? pose.animation : 'attack'];
    const hits = itemsOf(animation?.hits).filter(isObject);
    return (
      box && (
        <g>
          <path class="body-box" d={edgesOf(camera, box)} />
          {hits.map((hit) => {
            const isLive = frame !== null && frame >= hit.from && frame <= (hit.to ?? hit.from);
            return <path class={isLive ? 'hit-box live' : 'hit-box'} d={hitBoxOf(camera, fields, hit)} />;
          })}
        </g>
      )
    );
  });
}

/** Rings round what the wire or the path tool can be used on. */
function Candidates() {
  const { editor, camera, toolbox } = useApp();
  const tool = toolbox.tool.value;
  const first = chosenEnd(toolbox);
  const isCandidate = (/** @type {Thing} */ thing) => {
    if (tool === 'wire') {
      return first ? canBeJoined(first, thing) : canBeWired(thing) && thing.model.mode === undefined;
    }
    return (
      tool === 'path' &&
      editor.selection.value.length === 0 &&
      canHavePath(thing) &&
      thing.model.role === undefined &&
      thing.model.kind === 'fixture'
    );
  };
  const pixels = editor.things.value
    .filter(isCandidate)
    .flatMap(({ box }) => (box && camera.project(topOf(box))) ?? []);
  return pixels.slice(0, MOST_SHOWN).map(({ x, y }) => <circle class="candidate" cx={x} cy={y} r={13} />);
}

function Selection() {
  const { editor, camera } = useApp();
  const terrain = editor.terrain.value;
  return editor.selected.value.slice(0, MOST_SHOWN).map(({ box }) => {
    const feet = box && feetOf(box);
    const ground = feet && terrain.topUnder(feet);
    return (
      box &&
      feet && (
        <g class="selected">
          <path d={edgesOf(camera, box)} />
          {ground !== null && ground < feet[1] && (
            <path class="plumb" d={lineThrough(camera, [feet, [feet[0], ground, feet[2]]])} />
          )}
        </g>
      )
    );
  });
}

function Marks() {
  const { editor, camera, toolbox } = useApp();
  const { brush, marquee, line, hovered, cursor } = toolbox.marks.value;
  const clicked = editor.selection.value.length === 0 ? toolbox.clicked.value : null;
  const terrain = editor.terrain.value;
  const tiles = [
    ...(brush?.tiles.slice(0, MOST_SHOWN) ?? []),
    ...(clicked && terrain.top(clicked.tile) !== null ? [clicked.tile] : []),
  ];
  const squares = tiles.map((tile) => polygonOf(camera, topOfTile(tile, terrain.top(tile) ?? brush?.plane ?? 0)));
  const [from, to] = marquee ?? [];
  return (
    <g>
      <rect class="cursor" width="100%" height="100%" style={{ cursor }} />
      <path class="brush" d={squares.join('')} />
      {hovered?.box && <path class="hovered" d={edgesOf(camera, hovered.box)} />}
      {line && <path class="route" d={lineThrough(camera, line)} />}
      {from && to && <path class="marquee" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`} />}
    </g>
  );
}

function Handles() {
  const { toolbox } = useApp();
  return handlesOf(toolbox).map(({ kind, name, pixel: { x, y } }) => (
    <g class={`handle ${kind}`} data-name={name} transform={`translate(${x} ${y})`}>
      <title>{HANDLE_TITLES[kind]}</title>
      {kind === 'corner' || kind === 'top' ? <rect x={-6} y={-6} width={12} height={12} rx={2} /> : <circle r={10} />}
      {(kind === 'lift' || kind === 'wire') && <path d={HANDLE_SIGNS[kind]} />}
      {kind === 'waypoint' && <text y={4}>{name}</text>}
    </g>
  ));
}
