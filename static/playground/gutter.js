// Line numbers and marks. Only the lines in view have elements, since a level can have a hundred thousand.
import { find, make } from './dom.js';

/** @import { Problem } from './problems.js' */

export class Gutter {
  #rows = find('#gutter', HTMLElement);
  #area;
  #lineCount = 1;
  /** @type {Problem[]} */
  #problems = [];

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
    area.addEventListener('scroll', () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(area);
  }

  get lineHeight() {
    return parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  textChanged() {
    this.#lineCount = this.#area.value.split('\n').length;
    this.#area.parentElement?.style.setProperty('--digits', String(Math.max(2, String(this.#lineCount).length)));
    this.#draw();
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    this.#problems = problems;
    this.#draw();
  }

  #draw() {
    const { lineHeight } = this;
    const { scrollTop, clientHeight } = this.#area;
    const above = Math.max(0, Math.floor(scrollTop / lineHeight));
    const count = Math.min(this.#lineCount - above, Math.ceil(clientHeight / lineHeight) + 1);
    this.#rows.replaceChildren(...Array.from({ length: count }, (_, index) => this.#row(above + index + 1)));
    this.#rows.style.top = `${above * lineHeight - scrollTop}px`;
  }

  /** @param {number} line */
  #row(line) {
    const here = this.#problems.filter((problem) => problem.line === line);
    const worst = here.find((problem) => problem.severity === 'error') ?? here.at(0);
    const title = here.map((problem) => problem.message).join('\n');
    return make('div', worst ? { className: worst.severity, title } : {}, String(line));
  }
}
