// Internal: chooses a clip of a glTF file for each of an entity's animations and states.
import { findNamed, wordsOf } from './names.js';

/** @import { Clip } from './clip.js' */

/** @type {Map<string, string[]>} What else a clip may be called, the best first. */
const SYNONYMS = new Map([
  ['idle', ['idle', 'stand', 'breathe', 'hover', 'fly', 'swim']],
  ['run', ['run', 'walk', 'sprint', 'jog', 'move', 'gallop', 'crawl', 'fly', 'swim']],
  ['jump', ['jump idle', 'jump air', 'jump', 'leap']],
  ['drop', ['fall idle', 'jump idle', 'jump air', 'jump fall', 'airborne', 'fall']],
  ['attack', ['attack', 'melee', 'slash', 'strike', 'punch', 'swing', 'bite', 'kick', 'stab', 'shoot']],
  ['air_attack', ['air attack', 'jump attack']],
  ['charge', ['charge', 'dash', 'rush']],
  ['throw', ['throw', 'toss', 'shoot']],
  ['cast', ['cast', 'spellcast shoot', 'spellcast', 'spell', 'magic']],
  ['bash', ['bash', 'block attack']],
  ['flinch', ['flinch', 'hurt', 'hit', 'damage']],
  ['fall', ['knockdown', 'knock down', 'knockback', 'knock back']],
  ['rise', ['rise', 'get up', 'getup', 'stand up', 'standup', 'revive']],
  ['death', ['death', 'die', 'dying', 'dead', 'defeat']],
  ['shield', ['block', 'shield', 'guard', 'defend']],
  ['cheer', ['cheer', 'victory', 'celebrate', 'dance']],
  ['ride', ['ride', 'sit idle', 'sit']],
  ['on', ['open', 'active']],
]);

/** A clip with one of these words, besides those looked for, probably shows something else: `Jump_Idle` is no idle. */
const OTHER_MEANINGS = new Set(
  wordsOf('idle run walk jump fall land block hit death sit lie crouch carry pose backward strafe left right'),
);

// What each further word in its name counts against a clip.
const VARIANT_COST = 0.1;
const WORD_COST = 1;
const OTHER_MEANING_COST = 10;

export class ClipMatcher {
  /** @type {string[]} The names in the maker's map that the file has no clip for. */
  unknown = [];

  #clips;

  /** @type {Map<string, Clip>} */
  #given = new Map();

  /**
   * @param {Clip[]} clips
   * @param {Record<string, string>} given The maker's choice of clips, by animation.
   */
  constructor(clips, given) {
    this.#clips = clips.map((clip) => ({ clip, words: wordsOf(clip.name) }));
    const names = clips.map(({ name }) => name);
    for (const [animation, name] of Object.entries(given)) {
      const clip = clips[findNamed(names, name)];
      if (clip) {
        this.#given.set(animation, clip);
      } else {
        this.unknown.push(name);
      }
    }
  }

  /**
   * The clip that shows this very animation or state, if there is one.
   *
   * @param {string} name
   * @returns {Clip | undefined}
   */
  find(name) {
    const given = this.#given.get(name);
    if (given) {
      return given;
    }
    switch (name) {
      case 'idle':
        return this.#ranked(name)[0] ?? this.#unnamed();
      case 'fall':
        return this.#knockdown();
      default:
        return this.#ranked(name)[0] ?? this.#laterOfSeries(name);
    }
  }

  /** To most artists a "fall" is a drop through the air, so it is a knockdown only where nothing else can be. */
  #knockdown() {
    const [fall] = this.#containing('fall');
    const hasOwnDrop = this.find('drop') !== fall;
    return this.#bySynonyms('fall')[0] ?? (hasOwnDrop ? fall : undefined) ?? this.find('death') ?? fall;
  }

  /** Where no clip's name says what it shows, as with a lone "Take 001", the first is the idle. */
  #unnamed() {
    const isAnyKnown = [...SYNONYMS.keys()].some((name) => this.#ranked(name).length > 0);
    const first = this.#clips.at(0)?.clip;
    return isAnyKnown || [...this.#given.values()].some((clip) => clip === first) ? undefined : first;
  }

  /**
   * For `attack_2`, the second best attack, unless the maker has chosen the first.
   *
   * @param {string} name
   */
  #laterOfSeries(name) {
    const [, first, number] = /^(.*)_(\d)$/.exec(name) ?? [];
    return first && !this.#given.has(first) ? this.#ranked(first)[Number(number) - 1] : undefined;
  }

  /**
   * The clips that may show it, the best first.
   *
   * @param {string} name
   */
  #ranked(name) {
    const exact = this.#containing(name, WORD_COST);
    return [...new Set([...exact, ...(SYNONYMS.has(name) ? this.#bySynonyms(name) : this.#containing(name))])];
  }

  /** @param {string} name */
  #bySynonyms(name) {
    const synonyms = SYNONYMS.get(name) ?? [];
    const likely = synonyms.flatMap((synonym) => this.#containing(synonym, OTHER_MEANING_COST));
    return [...likely, ...synonyms.flatMap((synonym) => this.#containing(synonym))];
  }

  /**
   * The clips whose names have all the words of a phrase, those with the least else first.
   *
   * @param {string} phrase
   * @param {number} [below] A bound on the cost of the other words.
   */
  #containing(phrase, below = Infinity) {
    const wanted = wordsOf(phrase);
    return this.#clips
      .filter(({ words }) => wanted.length > 0 && wanted.every((word) => words.includes(word)))
      .map(({ clip, words }) => ({ clip, cost: costOf(words.filter((word) => !wanted.includes(word))) }))
      .filter(({ cost }) => cost < below)
      .sort((a, b) => a.cost - b.cost)
      .map(({ clip }) => clip);
  }
}

/** @param {string[]} words */
function costOf(words) {
  let cost = 0;
  for (const word of words) {
    const isVariant = /^(\d+|[a-z])$/.test(word);
    cost += OTHER_MEANINGS.has(word) ? OTHER_MEANING_COST : isVariant ? VARIANT_COST : WORD_COST;
  }
  return cost;
}
