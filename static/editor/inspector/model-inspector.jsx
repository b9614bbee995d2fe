// The Inspector's page for one of the project's own models.
import { Pencil, Share2, Trash2 } from 'lucide-preact';
import { useApp } from '../app.js';
import { renameModel, shareModel } from '../project/game-edits.js';
import { definitionOf } from '../schema/schema.js';
import { Button } from '../ui/button.jsx';
import { Form } from './form.jsx';
import { ModeField } from './item-mode.jsx';
import { usualFieldsOf } from './thing-inspector.jsx';

/** @param {{name: string, place: import('../project/project.js').Place}} props */
export function ModelInspector({ name, place }) {
  const { editor, notices } = useApp();
  const [project, room, models] = [editor.project.value, editor.room.value, editor.models.value];
  const model = models.get(name).fields;
  const isShared = project.shared('models')[name] === project.valueAt(place);

  function rename() {
    const to = prompt('Name of the model', name)?.trim();
    if (to && to !== name && models.names().includes(to)) {
      notices.fail(`There is a model called “${to}” already.`);
    } else if (to) {
      const rooms = isShared || !room ? project.rooms : [room];
      editor.change(renameModel(project, place, rooms, to), { andThen: () => editor.inspectModel(to) });
    }
  }

  return (
    <>
      <p class="help">
        A model. Whatever is placed from it has these fields, {isShared ? 'in every room' : 'in this room'}.
      </p>
      <div class="row wraps">
        <Button icon={Pencil} onClick={rename}>
          Rename
        </Button>
        {project.isGame && room && !isShared && (
          <Button icon={Share2} onClick={() => editor.change(shareModel(project, room, name))}>
            Share with all rooms
          </Button>
        )}
        <Button icon={Trash2} onClick={() => editor.set(place, undefined)}>
          Delete
        </Button>
      </div>
      <Form
        place={place}
        schema={definitionOf('ModelDefinition')}
        usual={['extends', 'look', ...usualFieldsOf(model)]}
        parent={models.parentOf(name)}
        fieldFor={(field) => (field.name === 'mode' ? <ModeField {...{ field, place, model }} /> : undefined)}
      />
    </>
  );
}
