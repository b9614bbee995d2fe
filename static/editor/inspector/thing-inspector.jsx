// The Inspector's page for one thing in the room.
import { Boxes, Cable, Flag, Play, Route } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { itemsOf, valueAt } from '../json/values.js';
import { showFall } from '../play/trials.js';
import { extractModel, makeGoal, moveToWave } from '../room/placing.js';
import { idsIn, renameReferences } from '../room/references.js';
import { canBeSized } from '../room/things.js';
import { definitionOf } from '../schema/schema.js';
import { canHavePath } from '../tools/path-tool.js';
import { canBeWired } from '../tools/wire-tool.js';
import { Button } from '../ui/button.jsx';
import { Field } from './field.jsx';
import { Form } from './form.jsx';
import { Picker } from './inputs.jsx';
import { ModeField } from './item-mode.jsx';

/** @import { Fields } from '../json/values.js' */
/** @import { Place } from '../project/project.js' */
/** @import { Box } from '../room/geometry.js' */
/** @import { Thing } from '../room/things.js' */
/** @import { FieldProps } from './field.jsx' */

/** The definition of each kind of thing, and the fields that are most often wanted of it. */
const FORMS = {
  entity: { definition: 'Placement', usual: /** @type {string[]} */ ([]) },
  hazard: { definition: 'Hazard', usual: ['type', 'look', 'damage'] },
  exit: { definition: 'Exit', usual: ['to', 'label', 'flag'] },
  goal: { definition: 'ReachGoal', usual: ['min', 'max'] },
  trigger: { definition: 'Trigger', usual: ['do', 'repeat', 'flag'] },
  wave: { definition: 'Wave', usual: ['delay', 'entities', 'area'] },
};

/** By a model's role, or else its mode, or else its kind. */
const USUAL_FOR_MODELS = new Map([
  ['enemy', ['health', 'speed', 'sight', 'behaviour', 'contents']],
  ['fixture', ['path', 'speed', 'dwell']],
  ['switch', ['time']],
  ['screw', ['time']],
  ['gate', ['invert', 'when']],
  ['spring', ['power']],
  ['plate', ['flag']],
  ['pickup', ['mode', 'coins', 'heal']],
  ['container', ['mode', 'health', 'contents']],
  ['weapon', ['mode', 'health']],
  ['projectile', ['mode', 'damage', 'type', 'lifetime']],
  ['bomb', ['mode', 'fuse']],
  ['scenery', ['label', 'scale']],
]);

/** In ticks. */
const FLAME_TIME = 90;

/** @param {Fields} model With all that it inherits. */
export function usualFieldsOf({ role, mode, kind }) {
  return USUAL_FOR_MODELS.get(role) ?? USUAL_FOR_MODELS.get(kind) ?? USUAL_FOR_MODELS.get(mode) ?? ['mode'];
}

/** @param {{thing: Thing, place: Place}} props */
export function ThingInspector({ thing, place }) {
  const { editor, notices } = useApp();
  const { kind, fields, model, box } = thing;
  if (kind === 'wire') {
    return <p class="help">The first works the second. Delete the wire to part them.</p>;
  } else if (kind === 'start' || kind === 'spot') {
    const value = editor.project.value.valueAt(place);
    const onChange = (/** @type {unknown} */ next) => editor.set(place, next, thing.key);
    return (
      <Field
        name="at"
        label="Place"
        path={place.path}
        schema={definitionOf('Point')}
        value={value}
        isRequired
        onChange={onChange}
      />
    );
  }

  /** @param {string | undefined} id */
  function rename(id) {
    if (id !== undefined && idsIn(editor.level.value ?? {}).includes(id)) {
      return notices.fail(`Something else in the room has the id “${id}”.`);
    }
    editor.editRoom((level) => {
      renameReferences(level, new Map(fields.id && id ? [[fields.id, id]] : []));
      const own = valueAt(level, thing.path);
      return void (id === undefined ? delete own.id : (own.id = id));
    });
  }

  /** @param {string} type It brings what it would be an error without. */
  function retype(type) {
    const { look, ...others } = fields;
    const keepsLook = look !== undefined && (look !== 'lava' || type === 'water' || type === 'honey');
    const timing = type === 'temp_fire' && !fields.speed && { speed: FLAME_TIME };
    editor.set(place, { ...others, type, ...(keepsLook && { look }), ...timing });
  }

  /** @param {FieldProps} field */
  function fieldFor(field) {
    if (field.name === 'id') {
      return <Field key="id" {...field} onChange={rename} />;
    } else if (field.name === 'type' && kind === 'hazard') {
      return <Field key="type" {...field} onChange={retype} />;
    }
    return field.name === 'mode' ? <ModeField field={field} place={place} model={model} /> : undefined;
  }

  const { definition, usual } = FORMS[kind];
  const isEntity = kind === 'entity';
  const own = isEntity ? [...usualFieldsOf(model), canBeSized(thing) ? 'size' : 'facing', 'at'] : usual;
  return (
    <>
      <Actions thing={thing} />
      <Form
        place={place}
        schema={definitionOf(definition)}
        usual={fields.type === 'temp_fire' ? [...own, 'speed', 'delay'] : own}
        parent={isEntity ? editor.models.value.get(fields.model) : undefined}
        fieldFor={fieldFor}
      >
        {kind === 'hazard' && box && <FallPreview hazard={box} />}
        {model.kind === 'enemy' && <WavePicker enemy={thing} />}
      </Form>
    </>
  );
}

/** @param {{thing: Thing}} props */
function Actions({ thing }) {
  const { editor, toolbox } = useApp();
  const { kind, fields, model, key, path } = thing;
  const models = editor.models.value;
  const isGoal = fields.id !== undefined && editor.level.value?.goal?.take === fields.id;

  function wire() {
    toolbox.choose('wire');
    toolbox.wireSource.value = key;
  }

  function editModel() {
    let name = fields.model;
    if (!models.placeOf(name)) {
      editor.editRoom((level) => void (name = extractModel(level, thing, models.names())));
    }
    editor.inspectModel(name);
  }

  return (
    <div class="row wraps">
      {canBeWired(thing) && (
        <Button icon={Cable} onClick={wire}>
          Wire it
        </Button>
      )}
      {canHavePath(thing) && model.kind === 'fixture' && !['switch', 'plate', 'gate'].includes(model.role) && (
        <Button icon={Route} onClick={() => toolbox.choose('path')}>
          Draw its path
        </Button>
      )}
      {model.mode === 'pickup' && !isGoal && (
        <Button icon={Flag} onClick={() => editor.editRoom((level) => makeGoal(level, path))}>
          Make it the goal
        </Button>
      )}
      {kind === 'entity' && (
        <Button icon={Boxes} title="A model is a kind of thing, which can be placed many times" onClick={editModel}>
          {models.placeOf(fields.model) ? 'Edit its model' : 'Add to the palette'}
        </Button>
      )}
    </div>
  );
}

/** @param {{enemy: Thing}} props */
function WavePicker({ enemy }) {
  const { editor } = useApp();
  const waves = itemsOf(editor.level.value?.waves).map((_, index) => `in wave ${index + 1}`);
  const choices = ['from the start', ...waves, 'in a new wave'];

  /** @param {string} choice */
  function choose(choice) {
    const wave = choices.indexOf(choice) - 1;
    editor.editRoom((level) => ({ select: [moveToWave(level, enemy, wave < 0 ? null : wave)] }));
  }

  return (
    <div class="field-row">
      <label for="wave">Comes</label>
      <Picker
        id="wave"
        label="Comes"
        choices={choices}
        value={choices[enemy.path[0] === 'waves' ? Number(enemy.path[1]) + 1 : 0]}
        onChange={choose}
      />
    </div>
  );
}

/** @param {{hazard: Box}} props */
function FallPreview({ hazard }) {
  const { playtest } = useApp();
  const [model, choose] = useState('sentry');
  return (
    <div class="row">
      <Button icon={Play} onClick={() => showFall(playtest, hazard, model)}>
        Drop in
      </Button>
      <Picker label="What to drop in" choices={['sentry', 'pot', 'coin', 'icicle']} value={model} onChange={choose} />
    </div>
  );
}
