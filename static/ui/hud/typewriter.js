// Internal: makes an element's text appear letter by letter.

const LETTERS_A_TICK = 1.5;

/** Each of these characters says about as much as two letters, and is typed as slowly. */
const WIDE_SCRIPT = /[\u3040-\ud7af]/;

/** A longer text is typed faster. */
const MOST_TICKS = 70;

/** The whole text is laid out from the start, so no word jumps to the next row as it grows. */
export class Typewriter {
  /** @type {HTMLElement[]} Each hides what is left of a run of text, or a key cap. */
  #untyped = [];

  #lettersATick = LETTERS_A_TICK;
  #lettersOwed = 0;

  get isTyping() {
    return this.#untyped.length > 0;
  }

  /** @param {HTMLElement} element */
  start(element) {
    const text = element.textContent;
    this.#lettersATick = Math.max(LETTERS_A_TICK / (WIDE_SCRIPT.test(text) ? 2 : 1), text.length / MOST_TICKS);
    this.#untyped = [...element.childNodes].map((node) => {
      const cover = Object.assign(document.createElement('span'), { className: 'untyped' });
      node.replaceWith(cover);
      cover.append(node);
      return cover;
    });
  }

  tick() {
    this.#lettersOwed += this.#lettersATick;
    while (this.isTyping && this.#lettersOwed >= 1) {
      this.#lettersOwed -= this.#type(Math.floor(this.#lettersOwed));
    }
  }

  finish() {
    this.#untyped.splice(0).forEach((cover) => cover.replaceWith(...cover.childNodes));
    this.#lettersOwed = 0;
  }

  /**
   * Uncovers at most so many letters of the first piece, and says how many it did.
   *
   * @param {number} letters
   */
  #type(letters) {
    const [cover] = this.#untyped;
    const piece = /** @type {ChildNode} */ (cover.firstChild);
    if (piece instanceof Text && piece.length > letters) {
      // The cut must not fall between the halves of a surrogate pair.
      piece.splitText(piece.data.slice(0, letters).match(/[\ud800-\udbff]$/) ? letters + 1 : letters);
      cover.before(piece);
      return letters;
    }
    cover.replaceWith(piece);
    this.#untyped.shift();
    return piece instanceof Text ? piece.length : 1;
  }
}
