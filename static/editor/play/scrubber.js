// Snapshots of a playtest, so that it can be scrubbed back and forth.
import { signal } from '@preact/signals';

/** @import { OrbfallGame, State } from '../../orbfall.js' */

/** In ticks. */
const INTERVAL = 6;

/** A minute's worth. */
const MOST_SNAPSHOTS = 600;

/** In all the snapshots together, so that a crowded room has fewer of them. */
const MOST_ENTITIES = 100_000;

export class Scrubber {
  /** The ticks of the first and the last snapshot. */
  range = signal({ first: 0, last: 0 });

  #game;

  /** @type {{tick: number, snapshot: ReturnType<OrbfallGame['snapshot']>}[]} */
  #moments = [];

  /** @param {OrbfallGame} game */
  constructor(game) {
    this.#game = game;
  }

  clear() {
    this.#moments = [];
  }

  /** @param {State} state Playing on from an earlier moment drops those that followed it. */
  record({ tick, entities }) {
    const most = Math.min(MOST_SNAPSHOTS, Math.ceil(MOST_ENTITIES / (entities.length + 1)));
    const earlier = this.#moments.filter((moment) => moment.tick <= tick);
    const isDue = tick - (earlier.at(-1)?.tick ?? -Infinity) >= (INTERVAL * MOST_SNAPSHOTS) / most;
    this.#moments = isDue ? [...earlier, { tick, snapshot: this.#game.snapshot() }].slice(-most) : earlier;
    this.range.value = { first: this.#moments[0].tick, last: tick };
  }

  /** @param {number} tick Goes to the last snapshot that is no later. */
  restore(tick) {
    const { snapshot } = this.#moments.findLast((moment) => moment.tick <= tick) ?? this.#moments[0];
    this.#game.restore(snapshot);
  }
}
