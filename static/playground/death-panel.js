// Tick boxes for a deathConfig, and buttons that show what it does.
import { STEPS, readFlags, writeFlags } from './death-flags.js';
import { find, make, setText } from './dom.js';
import { castOf, objectsIn } from './level.js';
import { Panel } from './panel.js';

/** @import { State } from '../orbfall.js' */
/** @import { Editor } from './editor.js' */
/** @import { JsonNode } from './json-tree.js' */
/** @import { Subject } from './level.js' */
/** @import { Runner } from './runner.js' */

const ATTACKS = /** @type {const} */ (['normal', 'burn', 'freeze', 'pierce', 'blast', 'poison']);

/** Enough to get through any defense that lets something in. */
const FINISHING_BLOW = 9999;

/**
 * @param {Editor} editor
 * @param {Runner} runner
 */
export function deathPanel(editor, runner) {
  const { game } = runner;
  const attack = find('#attack', HTMLSelectElement);
  const fate = find('#fate', HTMLElement);
  attack.append(...ATTACKS.map((type) => make('option', {}, type)));
  find('#flags', HTMLElement).append(...Object.entries(STEPS).map(([title, flags]) => table(title, flags)));
  const boxes = [...find('#deaths', HTMLElement).querySelectorAll('input')];

  const panel = new Panel('#deaths', editor, {
    subjects,
    list: 'entities',
    noun: 'enemy',
    create: (at) => ({ model: 'dummy', at, deathConfig: 'default' }),
    show(subject) {
      const flags = readFlags(subject.fields.deathConfig);
      boxes.forEach((box) => (box.checked = flags.includes(box.value)));
      // It means something only in a defense.
      find('#yield', HTMLElement).hidden = !subject.attack;
      attack.value = ATTACKS.find((type) => type === subject.attack) ?? attack.value;
    },
  });

  for (const box of boxes) {
    box.addEventListener('change', () => {
      panel.set({ deathConfig: writeFlags(boxes.filter((each) => each.checked).map((each) => each.value)) });
    });
  }

  /**
   * @param {Subject} subject
   * @param {boolean} isInAir
   */
  async function defeat(subject, isInAir) {
    const living = () => entitiesOf(subject, game.state()).find((entity) => entity.health > 0);
    if (!living()) {
      await runner.restart();
    }
    // Nothing stands on the ground, or comes in a wave, until a room's first ticks have run.
    runner.step(game.state().tick < 2 ? 2 : 0);
    const victim = living();
    if (!victim) {
      throw new Error(`Nothing in the room is ${subject.label} just now. Place one, or play on until it comes.`);
    }
    if (isInAir) {
      game.steer(victim.id, [0, 0.24, 0]);
      runner.step(6);
    }
    game.damage(victim.id, FINISHING_BLOW, { type: ATTACKS[attack.selectedIndex] });
    runner.step(0);
  }

  panel.onTry('#defeat-ground', (subject) => defeat(subject, false));
  panel.onTry('#defeat-air', (subject) => defeat(subject, true));
  panel.onTry('#revive', (subject) => {
    if (!entitiesOf(subject, game.state()).some(({ id }) => game.revive(id))) {
      throw new Error('Only the dead that are still in the room can be revived.');
    }
    runner.step(0);
  });

  runner.watch((state) => setText(fate, panel.subject ? fateOf(panel.subject, state) : ''));
  return panel;
}

/**
 * Only what writes its own flags is offered, since those of a built-in model cannot be asked for.
 *
 * @param {JsonNode} root
 * @returns {Subject[]}
 */
function subjects(root) {
  return castOf(root)
    .flatMap((owner) => [
      owner,
      ...objectsIn(root, [...owner.path, 'defense']).map(({ key, path, fields }) => {
        return { ...owner, path, fields, attack: String(key), label: `${owner.label}, finished by ${key}` };
      }),
    ])
    .filter(({ fields }) => 'deathConfig' in fields);
}

/**
 * @param {Subject} subject
 * @param {State} state
 */
function entitiesOf({ id, model }, state) {
  return state.entities.filter((entity) => (id ? entity.id === id : entity.model === model));
}

/**
 * @param {Subject} subject
 * @param {State} state
 */
function fateOf(subject, state) {
  const entities = entitiesOf(subject, state);
  const dead = entities.find((entity) => entity.deathState.length > 0);
  if (dead) {
    return `${dead.deathState.join(', ')} · ${dead.deathPhase}`;
  }
  return entities.length > 0 ? 'alive' : 'not in the room';
}

/**
 * @param {string} title
 * @param {{ name: string, does: string }[]} flags
 */
function table(title, flags) {
  const halves = ['ground', 'air'];
  const headings = [title, ...halves].map((text) => make('th', { scope: 'col' }, text));
  const rows = flags.map(({ name, does }) => {
    const cells = halves.map((half) => {
      const box = make('input', { type: 'checkbox', value: `${name}_${half}`, ariaLabel: `${name}_${half}` });
      return make('td', {}, make('label', {}, box));
    });
    const row = make('tr', { title: does }, make('th', { scope: 'row' }, name), ...cells);
    // A tooltip alone would leave out fingers and keyboards.
    row.addEventListener('focusin', () => setText(find('#flag-hint', HTMLElement), `${name}: ${does}`));
    return row;
  });
  return make('table', {}, make('thead', {}, make('tr', {}, ...headings)), make('tbody', {}, ...rows));
}
