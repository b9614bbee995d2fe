// A picker for an item's mode, and buttons that put one into play.
import { find, make } from './dom.js';
import { castOf, textOf } from './level.js';
import { Panel } from './panel.js';

/** @import { Point } from '../orbfall.js' */
/** @import { Editor } from './editor.js' */
/** @import { Subject } from './level.js' */
/** @import { Runner } from './runner.js' */

const MODES = [
  { name: 'scenery', number: 2, does: 'It is only there.' },
  { name: 'pickup', number: 4, does: 'Walk into it. It gives its coins, heal and lives.' },
  { name: 'weapon', number: 6, does: 'Take it with Use (E), swing it with Strike (J), and throw it with Use again.' },
  { name: 'container', number: 8, does: 'Strike it (J) until it breaks and spills its contents.' },
  { name: 'projectile', number: 10, does: 'It flies until it hits something. Launch one.' },
  { name: 'debris', number: 12, does: 'It falls, and is lost in water. Launch one.' },
  { name: 'bomb', number: 14, does: 'It plays its explode animation when its fuse is out.' },
  { name: 'effect', number: 16, does: 'It passes through everything. Launch one.' },
  { name: 'helper', number: 18, does: 'It flies straight, and outlasts a hit. Launch one.' },
];

/**
 * @param {Editor} editor
 * @param {Runner} runner
 */
export function itemPanel(editor, runner) {
  const picker = find('#mode', HTMLSelectElement);
  picker.append(...MODES.map(({ name }) => make('option', {}, name)));

  const panel = new Panel('#items', editor, {
    subjects: (root) => castOf(root).filter(({ fields }) => 'mode' in fields),
    list: 'entities',
    noun: 'item',
    // With something for each mode to give.
    create: (at) => ({ model: 'sword', at, mode: 'weapon', health: 3, coins: 1, contents: ['apple'] }),
    show({ fields }) {
      const written = textOf(fields.mode)?.toLowerCase();
      const mode = MODES.find(({ name, number }) => name === written || number === fields.mode);
      picker.value = mode?.name ?? '';
      find('#mode-hint', HTMLElement).textContent = mode?.does ?? '';
    },
  });

  /**
   * @param {Subject} subject
   * @param {Point} velocity
   */
  function spawn({ path, model = '', fields }, velocity) {
    const [x, y, z] = runner.game.state().player.at;
    // A placement brings its overrides along, but not its own id or place.
    const overrides = path[0] === 'models' ? [] : Object.entries(fields);
    const options = Object.fromEntries(overrides.filter(([name]) => !['id', 'model', 'at'].includes(name)));
    runner.game.spawn(model, [x + 1, y + 0.6, z], { ...options, velocity });
    runner.step(0);
  }

  picker.addEventListener('change', () => panel.set({ mode: picker.value }));
  panel.onTry('#drop-item', (subject) => spawn(subject, [0, 0, 0]));
  panel.onTry('#launch-item', (subject) => spawn(subject, [0.12, 0, 0]));
  return panel;
}
