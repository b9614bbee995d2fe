// The death flags, and the three ways in which a level can write them.

/** For each step of the sequence, its flags. A ground bit is twice its air bit. */
export const STEPS = {
  '1. Fall': [
    { name: 'fall_land', airBit: 256, does: 'It is knocked down, and goes on at landing.' },
    { name: 'fall_lie', airBit: 1024, does: 'It also waits for its fall animation. Wins over fall_land.' },
    { name: 'blink_fall', airBit: 4, does: 'It starts to blink as it falls.' },
  ],
  '2. Death': [
    { name: 'death', airBit: 64, does: 'It plays its death animation to the end.' },
    { name: 'blink_death', airBit: 1, does: 'It starts to blink after the fall, even without death.' },
  ],
  '3. Remove': [
    { name: 'remove_vanish', airBit: 16384, does: 'It is gone for good. Wins over remove_corpse.' },
    { name: 'remove_corpse', airBit: 4096, does: 'It leaves a corpse, which can be thrown or raised.' },
    { name: 'blink_remove', airBit: 16, does: 'It blinks at the end, and puts off vanishing by 120 ticks.' },
  ],
};

const DEFAULT_BITS = 115504;

const FLAGS = Object.values(STEPS).flat();

const BITS = new Map([
  ...FLAGS.map(({ name, airBit }) => /** @type {const} */ ([`${name}_ground`, airBit * 2])),
  ...FLAGS.map(({ name, airBit }) => /** @type {const} */ ([`${name}_air`, airBit])),
  ['source_model', 65536],
]);

/**
 * @param {unknown} config Words, a list of words, or the integer.
 * @returns {string[]} The flags that it sets.
 */
export function readFlags(config) {
  const bits = typeof config === 'number' ? config : bitsOfWords(config);
  return [...BITS].filter(([, bit]) => bits & bit).map(([word]) => word);
}

/** @param {string[]} flags */
export function writeFlags(flags) {
  return [...BITS.keys()].filter((word) => flags.includes(word)).join(' ') || 'none';
}

/** @param {unknown} config */
function bitsOfWords(config) {
  return [config]
    .flat()
    .flatMap((words) => (typeof words === 'string' ? words.toLowerCase().split(/[\s,]+/) : []))
    .reduce((bits, word) => bits | (word === 'default' ? DEFAULT_BITS : (BITS.get(word) ?? 0)), 0);
}
