// The picker of an item's mode, and buttons that put one into play.
import { Play } from 'lucide-preact';
import { useContext } from 'preact/hooks';
import { useApp } from '../app.js';
import { fieldsOf } from '../json/values.js';
import { showItem } from '../play/trials.js';
import { choicesOf, variantsOf } from '../schema/schema.js';
import { Button } from '../ui/button.jsx';
import { Field } from './field.jsx';
import { SubjectContext } from './fold.jsx';

/** @import { Fields } from '../json/values.js' */
/** @import { Place } from '../project/project.js' */
/** @import { FieldProps } from './field.jsx' */

const HINTS = new Map([
  ['scenery', 'It is only there.'],
  ['pickup', 'The player takes it by walking into it. It gives its coins, heal and lives.'],
  ['weapon', 'The player takes it with Use, swings it with Strike, and throws it with Use again.'],
  ['container', 'It breaks when it is struck, and spills its contents.'],
  ['projectile', 'It flies until it hits something.'],
  ['debris', 'It falls, and is lost in water.'],
  ['bomb', 'It plays its explode animation when its fuse is out.'],
  ['effect', 'It passes through everything.'],
  ['helper', 'It flies straight, and outlasts a hit.'],
]);

/** In ticks. */
const FLIGHT = 180;

/** @param {{field: FieldProps, place: Place, model: Fields}} props The model is with all that it inherits. */
export function ModeField({ field, place, model }) {
  const { editor, playtest } = useApp();
  const { placement } = useContext(SubjectContext);
  const [words, numbers] = variantsOf(field.schema);
  const nameOf = (/** @type {any} */ mode) =>
    choicesOf(words)[numbers.enum?.indexOf(mode) ?? -1] ?? mode?.toLowerCase?.();
  const description = `${field.schema.description} ${HINTS.get(nameOf(model.mode) ?? 'scenery') ?? ''}`;

  /** @param {string | undefined} mode It brings what it would do nothing without. */
  function choose(mode) {
    const own = fieldsOf(editor.project.value.valueAt(place));
    const explode = editor.builtIns.models.bomb.animations.explode;
    const needs = {
      ...(mode === 'bomb' && !model.animations?.explode && { animations: { ...own.animations, explode } }),
      ...(mode === 'projectile' && !model.lifetime && { lifetime: FLIGHT }),
    };
    return mode === undefined ? field.onChange(mode) : editor.set(place, { ...own, mode, ...needs });
  }

  return (
    <div key="mode">
      <Field
        {...field}
        schema={{ ...words, description, default: field.schema.default }}
        value={nameOf(field.value)}
        inherited={nameOf(field.inherited)}
        onChange={choose}
      />
      {placement && (model.kind ?? 'item') === 'item' && (
        <div class="row">
          <Button icon={Play} onClick={() => showItem(playtest, placement, [0, 0, 0])}>
            Drop one
          </Button>
          <Button icon={Play} onClick={() => showItem(playtest, placement, [0.12, 0, 0])}>
            Launch one
          </Button>
        </div>
      )}
    </div>
  );
}
