// Internal: a custom game's `style`: its colours, shapes and fonts, as the properties and marks that cover.css reads.
import { hex, paletteOf, parseColour, readableOn } from './palette.js';

/** @import { GameFiles } from '../../element/game-files.js' */
/** @import { StyleSpec } from '../manifest.js' */

/** @type {Record<string, string>} The fonts that need no file. StyleReader.java has the same names. */
const SYSTEM_FONTS = {
  sans: "system-ui, 'Segoe UI', Roboto, sans-serif",
  serif: "'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif",
  mono: "ui-monospace, 'Cascadia Mono', Menlo, Consolas, monospace",
};

export class Style {
  #spec;

  /** @type {FontFace[]} */
  #faces = [];

  /** How many elements have it. */
  #uses = 0;

  #fonts = { 'text-font': SYSTEM_FONTS.sans, 'display-font': SYSTEM_FONTS.sans };

  /** @param {StyleSpec} spec It may not have been checked yet, so only known words and colours are taken from it. */
  constructor(spec) {
    this.#spec = spec;
  }

  /** @param {GameFiles} files */
  async loadFonts(files) {
    const { textFont, headingFont } = this.#spec;
    const [text, heading] = await Promise.all([textFont, headingFont].map((font) => this.#loadFont(font, files)));
    this.#fonts = { 'text-font': text ?? SYSTEM_FONTS.sans, 'display-font': heading ?? text ?? SYSTEM_FONTS.sans };
  }

  /**
   * A colour, changed by as little as lets it be read on the backdrop. Null if it is no colour.
   *
   * @param {string} text
   */
  onBackdrop(text) {
    const [colour, backdrop] = [text, paletteOf(this.#spec).backdrop].map(parseColour);
    return colour && backdrop && hex(readableOn(backdrop, colour));
  }

  /**
   * @param {HTMLElement} element The overlay or the poster.
   * @param {AbortSignal} signal Takes it off again.
   */
  applyTo(element, signal) {
    const { corners, border, capitals, pixelArt } = this.#spec;
    for (const [name, value] of Object.entries({ ...paletteOf(this.#spec), ...this.#fonts })) {
      element.style.setProperty(`--${name}`, value);
    }
    element.classList.add('custom');
    element.classList.toggle('capitals', capitals === true);
    element.classList.toggle('pixel-art', pixelArt === true);
    element.dataset.corners = String(corners ?? 'soft').toLowerCase();
    element.dataset.border = String(border ?? 'line').toLowerCase();

    // A shadow root cannot have fonts of its own.
    const { fonts } = element.ownerDocument;
    this.#faces.forEach((face) => fonts.add(face));
    this.#uses++;
    signal.addEventListener('abort', () => {
      element.classList.remove('custom');
      if (--this.#uses === 0) {
        this.#faces.forEach((face) => fonts.delete(face));
      }
    });
  }

  /**
   * Resolves to a list of families, or to null if there is no such font.
   *
   * @param {unknown} font A name in `SYSTEM_FONTS`, or a file.
   * @param {GameFiles} files
   */
  async #loadFont(font, files) {
    if (typeof font !== 'string') {
      return null;
    } else if (Object.hasOwn(SYSTEM_FONTS, font.toLowerCase())) {
      return SYSTEM_FONTS[font.toLowerCase()];
    }
    // Other games on the page have fonts too.
    const family = `game-font-${crypto.getRandomValues(new Uint32Array(1))}`;
    const face = await files.decode(font, (bytes) =>
      // One face stands for every weight, so that the browser never thickens it.
      new FontFace(family, bytes.slice(), { weight: '100 900' }).load().catch((cause) => {
        throw new Error('it is damaged, or is not a WOFF2, WOFF, TrueType or OpenType font', { cause });
      }),
    );
    if (face) {
      this.#faces.push(face);
    }
    return face && `${family}, ${SYSTEM_FONTS.sans}`;
  }
}
