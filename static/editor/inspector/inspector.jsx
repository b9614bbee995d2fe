// The panel on the right: the fields of what is selected, or else of the room or the game.
import { ArrowLeft } from 'lucide-preact';
import { useApp } from '../app.js';
import { describePath } from '../json/values.js';
import { MANIFEST } from '../project/project.js';
import { feetOf } from '../room/geometry.js';
import { inWords } from '../room/things.js';
import { GAME, LEVEL } from '../schema/schema.js';
import { Button, IconButton } from '../ui/button.jsx';
import { Fold, SubjectContext } from './fold.jsx';
import { Form } from './form.jsx';
import { ModelInspector } from './model-inspector.jsx';
import { ThingInspector } from './thing-inspector.jsx';

/** @import { ComponentChildren } from 'preact' */
/** @import { App } from '../app.js' */
/** @import { Thing } from '../room/things.js' */
/** @import { Subject } from './fold.jsx' */

/** @typedef {{title: string, id: string, subject: Subject, content: ComponentChildren, canClose?: boolean}} InspectorPage */

/** A longer list of things is cut short. */
const MOST_LISTED = 300;

export function Inspector() {
  const app = useApp();
  const { editor, layout, toolbox } = app;
  const { title, id, subject, content, canClose } = pageOf(app);

  /** Whoever has turned to a thing's fields has placed it, and their next click is not meant to place another. */
  function stopPlacing() {
    if (canClose && toolbox.tool.value === 'place') {
      toolbox.choose('select');
    }
  }

  return (
    <aside class={layout.isInspectorOut.value ? 'inspector out' : 'inspector'} aria-label="Inspector">
      <header>
        {canClose && <IconButton icon={ArrowLeft} label="Back to the room" onClick={() => editor.select([])} />}
        <h2>{title}</h2>
      </header>
      <div class="inspector-body" onFocusIn={stopPlacing} key={`${editor.openings.value} ${subject.file} ${id}`}>
        <SubjectContext.Provider value={subject}>{content}</SubjectContext.Provider>
      </div>
    </aside>
  );
}

/**
 * @param {App} app
 * @returns {InspectorPage}
 */
function pageOf({ editor, layout }) {
  const [room, selected, name] = [editor.room.value, editor.selected.value, editor.inspectedModel.value];
  const modelPlace = name !== null && editor.models.value.placeOf(name);
  if (modelPlace) {
    const placed = editor.things.value.find(({ fields }) => fields.model === name);
    const subject = { file: modelPlace.file, placement: { model: name }, key: placed?.key };
    return {
      title: inWords(name),
      id: 'model',
      subject,
      content: <ModelInspector name={name} place={modelPlace} />,
      canClose: true,
    };
  }
  const place = layout.view.value === 'game' || !room ? { file: MANIFEST, path: [] } : room;
  const page = { id: describePath(place.path), subject: { file: place.file } };
  if (place !== room ? !editor.project.value.tree(MANIFEST) : !editor.level.value) {
    return {
      ...page,
      title: 'Text',
      content: <p class="failure">The text has an error. Mend it, or press Undo, to see the fields again.</p>,
    };
  } else if (place !== room) {
    return {
      ...page,
      title: 'Game',
      content: <Form place={place} schema={GAME} usual={['title', 'tagline', 'start', 'hero', 'lives', 'endings']} />,
    };
  } else if (selected.length > 1) {
    return { ...page, title: `${selected.length} things`, content: <ThingList things={selected} />, canClose: true };
  } else if (selected.length === 0) {
    return { ...page, title: 'Room', content: <RoomForm place={room} /> };
  }
  const [thing] = selected;
  const subject = { file: room.file, key: thing.key, placement: thing.kind === 'entity' ? thing.fields : undefined };
  const content = <ThingInspector thing={thing} place={{ file: room.file, path: [...room.path, ...thing.path] }} />;
  return { title: thing.label, id: thing.key, subject, content, canClose: true };
}

/** @param {{place: import('../project/project.js').Place}} props */
function RoomForm({ place }) {
  const { editor } = useApp();
  const things = editor.things.value;
  const models = editor.models.value.ownNames().filter((name) => editor.models.value.placeOf(name));
  return (
    <Form place={place} schema={LEVEL} usual={['name', 'theme', 'player', 'lua']}>
      <Fold kind="group" title="All that is in it" aside={<span class="count">{things.length}</span>}>
        {() => <ThingList things={things} />}
      </Fold>
      {models.length > 0 && (
        <Fold kind="group" title="Your models" startsOpen>
          {() =>
            models.map((name) => (
              <Button kind="quiet" onClick={() => editor.inspectModel(name)}>
                Edit {inWords(name)}
              </Button>
            ))
          }
        </Fold>
      )}
    </Form>
  );
}

/** @param {{things: Thing[]}} props */
function ThingList({ things }) {
  const { editor, camera } = useApp();

  /** @param {Thing} thing */
  function select({ key, box }) {
    editor.select([key]);
    if (box) {
      camera.reveal(feetOf(box));
    }
  }

  return (
    <ul class="thing-list">
      {things.slice(0, MOST_LISTED).map((thing) => (
        <li>
          <Button kind="quiet" onClick={() => select(thing)}>
            {thing.label} <small>{String(thing.fields.id ?? '')}</small>
          </Button>
        </li>
      ))}
      {things.length > MOST_LISTED && <li class="muted">and {things.length - MOST_LISTED} more</li>}
    </ul>
  );
}
