// A picker for an item's mode, and buttons that put one into play.
import { find, make } from './dom.js';
import { castOf, textOf } from './level.js';
import { Panel } from './panel.js';

/** @import { Point } from '../orbfall.js' */
/** @import { Editor } from './editor.js' */
/** @import { Subject } from './level.js' */
/** @import { Runner } from './runner.js' */

const HINTS = new Map([
  ['scenery', 'It is only there.'],
  ['pickup', 'Walk into it. It gives its coins, heal and lives.'],
  ['weapon', 'Take it with Use (E), swing it with Strike (J), and throw it with Use again.'],
  ['container', 'Strike it (J) until it breaks and spills its contents.'],
  ['projectile', 'It flies until it hits something. Launch one.'],
  ['debris', 'It falls, and is lost in water. Launch one.'],
  ['bomb', 'It plays its explode animation when its fuse is out.'],
  ['effect', 'It passes through everything. Launch one.'],
  ['helper', 'It flies straight, and outlasts a hit. Launch one.'],
]);

/**
 * @param {Editor} editor
 * @param {Runner} runner
 */
export function itemPanel(editor, runner) {
  const picker = find('#mode', HTMLSelectElement);
  picker.append(...BUILD.itemModes.map(({ name }) => make('option', {}, name)));

  const panel = new Panel('#items', editor, {
    subjects: (root) => castOf(root).filter(({ fields }) => 'mode' in fields),
    list: 'entities',
    noun: 'item',
    // With something for each mode to give.
    create: (at) => ({ model: 'sword', at, mode: 'weapon', health: 3, coins: 1, contents: ['apple'] }),
    show({ fields }) {
      const written = textOf(fields.mode)?.toLowerCase();
      const mode = BUILD.itemModes.find(({ name, number }) => name === written || number === fields.mode);
      picker.value = mode?.name ?? '';
      find('#mode-hint', HTMLElement).textContent = HINTS.get(picker.value) ?? '';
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
