// Internal: works out all the colours of a custom game's HUD and screens from the few that its `style` gives.

/** @typedef {number[]} Colour Red, green and blue, each from 0 to 255. */
/** @typedef {{panel?: unknown, text?: unknown, accent?: unknown, backdrop?: unknown, health?: unknown}} GivenColours */

/** The contrast that WCAG asks of text. StyleReader.java warns below the same. */
const READABLE = 4.5;

/** Lettering that stands on the picture is light with a dark outline, each this near to white or to black at least. */
const MOST_CONTRAST_WITH_EXTREME = 1.3;

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** StyleReader.java has the same. */
const DEFAULTS = { panel: [0x1c, 0x20, 0x28], accent: [0x6c, 0xb4, 0xff], health: [0xf2, 0x54, 0x5b] };

/**
 * The values of the custom properties that the style sheets use, by name. What is not a colour counts as left out.
 *
 * @param {GivenColours} given
 * @returns {Record<string, string>}
 */
export function paletteOf(given) {
  const panel = parseColour(given.panel) ?? DEFAULTS.panel;
  const accent = parseColour(given.accent) ?? DEFAULTS.accent;
  const text = parseColour(given.text) ?? readableOn(panel, mix(panel, opposite(panel), 0.92));
  const isDark = opposite(panel) === WHITE;
  const backdrop = parseColour(given.backdrop) ?? mix(panel, isDark ? BLACK : accent, isDark ? 0.45 : 0.12);
  const dark = nearTo(BLACK, isDark ? panel : text);
  const light = nearTo(WHITE, isDark ? text : panel);
  const raised = mix(panel, text, 0.08);
  const colours = {
    panel,
    text,
    accent,
    backdrop,
    heart: parseColour(given.health) ?? DEFAULTS.health,
    raised,
    line: mix(panel, text, 0.3),
    dark,
    light,
    'lesser-text': readableOn(raised, mix(text, panel, 0.3)),
    'accent-text': readableOn(raised, accent),
    'on-accent': readableOn(accent, opposite(accent) === WHITE ? light : dark),
    'on-backdrop': readableOn(backdrop, opposite(backdrop) === WHITE ? light : dark),
    'accent-on-backdrop': readableOn(backdrop, accent),
    'accent-on-dark': readableOn(dark, accent),
  };
  return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, hex(colour)]));
}

/**
 * Null unless it is `#rgb` or `#rrggbb`, so that nothing else can reach a style sheet.
 *
 * @param {unknown} text
 * @returns {Colour | null}
 */
export function parseColour(text) {
  if (typeof text !== 'string' || !/^#([\da-f]{3}){1,2}$/i.test(text)) {
    return null;
  }
  const digits = text.length === 4 ? text.replace(/\w/g, '$&$&') : text;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

/** @param {Colour} colour */
export function hex(colour) {
  return `#${colour.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * As WCAG defines it: from 1 to 21.
 *
 * @param {Colour} one
 * @param {Colour} other
 */
export function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((part) => {
    const share = part / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * White or black, whichever stands out more from it.
 *
 * @param {Colour} colour
 */
function opposite(colour) {
  return contrast(colour, WHITE) > contrast(colour, BLACK) ? WHITE : BLACK;
}

/**
 * @param {Colour} from
 * @param {Colour} to
 * @param {number} share
 */
function mix(from, to, share) {
  return from.map((part, index) => Math.round(part + (to[index] - part) * share));
}

/**
 * @param {Colour} background
 * @param {Colour} colour Is made lighter or darker by as little as lets it be read.
 */
export function readableOn(background, colour) {
  return moveUntil(colour, opposite(background), (moved) => contrast(moved, background) >= READABLE);
}

/**
 * @param {Colour} extreme Black or white.
 * @param {Colour} colour
 */
function nearTo(extreme, colour) {
  return moveUntil(colour, extreme, (moved) => contrast(moved, extreme) <= MOST_CONTRAST_WITH_EXTREME);
}

/**
 * @param {Colour} colour
 * @param {Colour} goal
 * @param {(colour: Colour) => boolean} isFarEnough
 */
function moveUntil(colour, goal, isFarEnough) {
  const steps = Array.from({ length: 20 }, (_, step) => mix(colour, goal, step / 20));
  return steps.find(isFarEnough) ?? goal;
}
