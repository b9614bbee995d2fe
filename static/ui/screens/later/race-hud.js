// Internal: a race's clock, the medal that is still in reach, and the Retry button.
import { SWELL, part, react, setOn, showText } from '../../hud/dom.js';
import { TimedDisplay } from '../../hud/timed-display.js';
import { addMarkup } from '../dom.js';
import { medalIcon } from './race-medals.js';
import { earned, formatGap, formatTime, targetsOf } from './race-times.js';

/** @import { Context } from '../screens.js' */
/** @import { RaceStatus } from '../status.js' */
/** @import { Target } from './race-times.js' */

const SPLIT_TICKS = 150;

/** RaceView.java describes the same object. */
export class RaceHud {
  #hud;
  #strings;
  #clock;
  #split;

  /** @type {Record<string, number[]>} */
  #medalTimes;

  /** @type {Target[]} */
  #targets = [];

  /** @type {Target | undefined} */
  #inReach;

  /**
   * Adds a race's own screens too.
   *
   * @param {HTMLElement} screens
   * @param {Context} context
   */
  constructor(screens, { overlay, packs, names, strings, addStyles }) {
    addStyles(packs.file('ui/screens/later/racing.css'));
    addMarkup(screens, packs.file('ui/screens/later/racing.html'), strings);
    this.#strings = strings;
    this.#hud = part(overlay, 'hud');
    this.#medalTimes = JSON.parse(packs.file('races.json'));
    addMarkup(
      /** @type {HTMLElement} */ (this.#hud.querySelector('.top-row')),
      packs.file('ui/screens/later/race-hud.html'),
      strings,
    );
    this.#hud.querySelector('.shortcuts')?.prepend(part(this.#hud, 'race-retry'));
    this.#hud.querySelector('.hud-rows')?.append(part(this.#hud, 'race-ready'));
    this.#clock = part(this.#hud, 'race-clock');
    this.#split = new TimedDisplay(part(this.#hud, 'race-split'), SPLIT_TICKS);
    names.refresh();
  }

  /** @param {string} json The `RaceStatus` of an attempt that is on the start line. */
  begin(json) {
    /** @type {RaceStatus} */
    const { course, timeToBeat, isAssisted, isGhostBroken, isGhostOfLink } = JSON.parse(json);
    this.#hud.classList.add('racing');
    this.#targets = targetsOf(this.#medalTimes[course] ?? []);
    const toBeat = part(this.#hud, 'race-to-beat');
    this.#strings.keep(toBeat, () => {
      const { t, language } = this.#strings;
      const key = isGhostOfLink ? 'link.to_beat' : 'race.best';
      showText(toBeat, timeToBeat ? t(key, { time: formatTime(timeToBeat, language) }) : '');
    });
    setOn(part(this.#hud, 'race-assists'), isAssisted);
    setOn(part(this.#hud, 'race-ghost-broken'), isGhostBroken);
    this.#split.hide();
    this.showTime(0);
  }

  end() {
    this.#hud.classList.remove('racing');
  }

  /** @param {boolean} isReady Whether the clock would start at a touch of the controls. */
  showReady(isReady) {
    setOn(part(this.#hud, 'race-ready'), isReady);
  }

  /**
   * Compares a checkpoint's time with the best run's. What a room does by its own clock is always level, and no news.
   *
   * @param {number} ticks
   * @param {number} bestTicks
   */
  showSplit(ticks, bestTicks) {
    if (ticks !== bestTicks) {
      const { t, language } = this.#strings;
      const split = part(this.#hud, 'race-split');
      split.textContent = t(ticks < bestTicks ? 'race.ahead' : 'race.behind', {
        gap: formatGap(ticks, bestTicks, language),
      });
      split.classList.toggle('ahead', ticks < bestTicks);
      this.#split.show();
      react(split, SWELL, 300);
    }
  }

  /** @param {number} ticks Call after each timed tick. */
  showTime(ticks) {
    this.#split.tick();
    // The digits of the display face differ in width, so each stands in a cell.
    const text = formatTime(ticks, this.#strings.language);
    const cells = this.#clock.children;
    if (cells.length !== text.length) {
      this.#clock.replaceChildren(...[...text].map(cellFor));
    }
    [...text].forEach((character, index) => {
      if (cells[index].textContent !== character) {
        cells[index].textContent = character;
      }
    });
    this.#showTarget(earned(this.#targets, ticks));
  }

  /** @param {Target | undefined} target */
  #showTarget(target) {
    if (target !== this.#inReach) {
      this.#inReach = target;
      const shown = part(this.#hud, 'race-in-reach');
      const strings = this.#strings;
      strings.keep(shown, () => {
        const parts = target ? [medalIcon(target.medal, strings), formatTime(target.ticks, strings.language)] : [];
        shown.replaceChildren(...parts);
      });
      react(shown, SWELL, 300);
    }
  }
}

/** @param {string} character */
function cellFor(character) {
  return Object.assign(document.createElement('span'), { className: /\d/.test(character) ? 'digit' : '' });
}
