// Internal: decides which clip a figure shows, and how far into it, from what its entity is doing.
import { lunge, recoil, standUp, topple, waddle } from './gestures.js';
import { measureClip } from './measure.js';

/** @import { Clip } from './clip.js' */
/** @import { ClipMatcher } from './clip-matcher.js' */
/** @import { Gesture } from './gestures.js' */
/** @import { Model } from './model.js' */

/**
 * What an entity is doing. All its times are the game's.
 *
 * @typedef {object} Activity
 * @property {string} animation
 * @property {string} state Such as "carry"; empty for none.
 * @property {number} progress Through the animation, from 0 to 1.
 * @property {number} blow The progress at which its first blow lands; 0 if it has none.
 * @property {boolean} loops
 * @property {number} seconds On a clock of the entity's own.
 * @property {number} stateSeconds Since it came into its state.
 */

/**
 * @typedef {object} Plan
 * @property {Clip} [clip] Without one, the figure is at rest.
 * @property {Timing} timing
 * @property {Gesture} [gesture]
 */

/** @typedef {(activity: Activity, clip: Clip, measures: Measures) => number} Timing Gives the share of the clip to show. */
/** @typedef {ReturnType<typeof measureClip>} Measures */

/** An animation with no clip of its own borrows that of another. */
const BORROWS = new Map([
  ['air_attack', 'attack'],
  ['bash', 'attack'],
  ['wield', 'attack'],
  ['throw', 'attack'],
  ['cast', 'throw'],
  ['death', 'fall'],
]);

/** @type {Map<string, Gesture>} */
const GESTURES = new Map([
  ['run', waddle],
  ['attack', lunge],
  ['flinch', recoil],
  ['fall', topple],
  ['rise', standUp],
]);

/** In these states an entity does not move itself, so their clips show whatever its animation. */
const PASSIVE_STATES = ['ride', 'carried', 'thrown', 'tumbling', 'floating'];

/** @type {Timing} At the pace that the artist gave it. */
function looped({ seconds }, clip) {
  const turns = clip.seconds > 0 ? seconds / clip.seconds : 0;
  return turns - Math.floor(turns);
}

/** @type {Timing} Stretched to the animation, so that the clip's fastest moment falls on the blow. */
function fitted(activity, clip, measures) {
  return activity.loops ? looped(activity, clip, measures) : timedToBlow(activity, measures.blow);
}

/** @type {Timing} A lid that opens stays open, and a wheel goes on turning. */
function sustained(activity, clip, measures) {
  return measures.isSeamless ? looped(activity, clip, measures) : Math.min(1, activity.stateSeconds / clip.seconds);
}

/**
 * @param {Activity} activity
 * @param {number} shareAtBlow
 */
export function timedToBlow({ progress, blow }, shareAtBlow) {
  if (blow <= 0 || blow >= 1) {
    return progress;
  }
  return progress < blow
    ? (progress / blow) * shareAtBlow
    : shareAtBlow + ((progress - blow) / (1 - blow)) * (1 - shareAtBlow);
}

export class Playback {
  #model;
  #matcher;

  /** @type {Map<string, Plan>} */
  #plans = new Map();

  /** @type {Map<Clip, Measures>} */
  #measures = new Map();

  /**
   * @param {Model} model
   * @param {ClipMatcher} matcher
   */
  constructor(model, matcher) {
    this.#model = model;
    this.#matcher = matcher;
  }

  /** @param {Activity} activity */
  planFor({ animation, state, blow }) {
    const key = `${animation} ${state} ${blow > 0}`;
    let plan = this.#plans.get(key);
    if (!plan) {
      plan = this.#planState(animation, state) ?? this.#planAnimation(animation, blow > 0);
      this.#plans.set(key, plan);
    }
    return plan;
  }

  /**
   * Measuring poses the model, so it changes the skeleton's pose.
   *
   * @param {Clip} clip
   */
  measuresOf(clip) {
    let measures = this.#measures.get(clip);
    if (!measures) {
      measures = measureClip(this.#model, clip);
      this.#measures.set(clip, measures);
    }
    return measures;
  }

  /**
   * @param {string} animation
   * @param {string} state
   * @returns {Plan | undefined}
   */
  #planState(animation, state) {
    if (state === '') {
      return undefined;
    }
    const both = this.#matcher.find(`${state}_${animation}`);
    if (both) {
      return { clip: both, timing: fitted };
    }
    const shows =
      animation === 'idle' || (PASSIVE_STATES.includes(state) && ['run', 'jump', 'drop'].includes(animation));
    const clip = shows ? this.#matcher.find(state) : undefined;
    return clip && { clip, timing: sustained };
  }

  /**
   * @param {string} name
   * @param {boolean} strikes
   * @returns {Plan}
   */
  #planAnimation(name, strikes) {
    const find = (/** @type {string} */ other) => this.#matcher.find(other);
    const clip = find(name);
    if (name === 'jump' && clip && !find('drop')) {
      // Such a clip probably lands too, so it is shown up to its top, and held there through the drop.
      return { clip, timing: ({ progress }) => progress / 2 };
    } else if (clip) {
      return { clip, timing: fitted };
    } else if (name === 'drop' && find('jump')) {
      return { clip: find('jump'), timing: () => 1 / 2 };
    } else if (name === 'jump' && find('drop')) {
      return { clip: find('drop'), timing: looped };
    } else if (name === 'rise' && find('fall')) {
      return { clip: find('fall'), timing: ({ progress }) => 1 - progress };
    } else if (name === 'charge') {
      return { clip: find('run') ?? find('idle'), timing: looped };
    }
    const gesture = GESTURES.get(name);
    const lender = BORROWS.get(name) ?? /^(.+)_/.exec(name)?.[1] ?? (strikes ? 'attack' : undefined);
    if (gesture || !lender) {
      // A figure that is down does not go on breathing.
      return { clip: find('idle'), timing: gesture === topple ? () => 0 : looped, gesture };
    }
    return this.#planAnimation(lender, strikes);
  }
}
