// A picker for a hazard's type, and a button that drops something into it.
import { find, make } from './dom.js';
import { isPoint, objectsIn, textOf } from './level.js';
import { Panel } from './panel.js';

/** @import { Editor } from './editor.js' */
/** @import { Runner } from './runner.js' */

/** Lava is water with another look, but whoever makes a level thinks of it as a type. */
const TYPES = [...BUILD.hazardTypes, 'lava'];

const HINTS = new Map([
  ['spikes', 'Wick spins, and is put back on safe ground. The dead stay where they lie.'],
  ['walkable_spike', 'Thorns. They are off for everyone while Wick holds up the shield (L).'],
  ['temp_fire', 'It is out for as many ticks as its speed, and then lit for as many.'],
  ['sand_funnel', 'It draws Wick to its middle. The dead are lost in it.'],
  ['water', 'Wick sinks. An icicle (K) leaves a platform of ice on it.'],
  ['lava', 'Water with the look of lava. It takes no ice.'],
  ['honey', 'Wick sinks. It takes no ice.'],
  ['hole', 'Wick falls. To see a gap, write dots for the terrain above it.'],
]);

const FLAME_TICKS = 90;

/**
 * @param {Editor} editor
 * @param {Runner} runner
 */
export function hazardPanel(editor, runner) {
  const picker = find('#hazard-type', HTMLSelectElement);
  picker.append(...TYPES.map((type) => make('option', {}, type)));

  const panel = new Panel('#hazards', editor, {
    subjects: (root) =>
      objectsIn(root, ['hazards']).map(({ path, fields }) => {
        const id = textOf(fields.id);
        return { path, fields, id, label: `${id ?? 'hazard'} from ${JSON.stringify(fields.min)}` };
      }),
    list: 'hazards',
    noun: 'hazard',
    create: ([x, y, z]) => ({ type: 'spikes', min: [x - 0.5, y, z - 0.5], max: [x + 0.5, y + 0.4, z + 0.5] }),
    show({ fields }) {
      const type = textOf(fields.type)?.toLowerCase() ?? '';
      picker.value = type === 'water' && looksLikeLava(fields) ? 'lava' : type;
      find('#hazard-hint', HTMLElement).textContent = HINTS.get(picker.value) ?? '';
    },
  });

  picker.addEventListener('change', () => panel.set(changesFor(picker.value, panel.subject?.fields ?? {})));
  panel.onTry('#drop-victim', ({ fields: { min, max } }) => {
    if (isPoint(min) && isPoint(max)) {
      const victim = find('#victim', HTMLSelectElement).value;
      runner.game.spawn(victim, [(min[0] + max[0]) / 2, max[1] + 2, (min[2] + max[2]) / 2]);
      runner.step(0);
    }
  });
  return panel;
}

/**
 * The fields to write, so that the hazard is valid as its new type.
 *
 * @param {string} type
 * @param {Record<string, unknown>} fields
 */
function changesFor(type, fields) {
  if (type === 'lava') {
    return { type: 'water', look: 'lava' };
  }
  return {
    type,
    ...(looksLikeLava(fields) && { look: 'default' }),
    ...(type === 'temp_fire' && !fields.speed && { speed: FLAME_TICKS }),
  };
}

/** @param {Record<string, unknown>} fields */
function looksLikeLava(fields) {
  return textOf(fields.look)?.toLowerCase() === 'lava';
}
