// Internal: lays out a custom game's counters in the HUD, and passes on to each what the module says of its amount.
import { clockTime } from '../clock-time.js';
import { part } from '../hud/dom.js';
import { find } from '../screens/dom.js';
import { isGauge } from './counters.js';
import { amountOf, wordsFor } from './figures.js';
import { Gauge } from './gauge.js';

/** @import { Strings } from '../strings.js' */
/** @import { Counter } from './counters.js' */
/** @import { Presentation } from './presentation.js' */

/** GaugesView.java describes the same object. */
export class Gauges {
  #strings;

  /** @type {{counter: Counter, gauge: Gauge}[]} */
  #gauges = [];

  /**
   * @param {HTMLElement} root The HUD.
   * @param {Presentation} presentation
   * @param {Strings} strings
   */
  constructor(root, presentation, strings) {
    this.#strings = strings;
    const [left, right] = [0, 1].map(() => Object.assign(document.createElement('div'), { className: 'gauges' }));
    find(root, '.vitals').append(left);
    find(root, '.scoreboard').prepend(right);
    for (const counter of presentation.counters) {
      const side = counter.isOnRight ? right : left;
      if (isGauge(counter)) {
        const gauge = new Gauge(counter, presentation, strings);
        this.#gauges.push({ counter, gauge });
        side.append(gauge.element);
      } else {
        part(root, counter.show).hidden = false;
      }
      if (counter.show === 'weapon') {
        side.append(part(root, 'weapon'));
      }
    }
  }

  get count() {
    return this.#gauges.length;
  }

  /**
   * Empty for a gauge that shows no variable.
   *
   * @param {number} index
   */
  variableOf(index) {
    return this.#gauges[index].counter.variable;
  }

  /**
   * @param {number} index
   * @param {string} json A number, a text, or true or false.
   */
  showVariable(index, json) {
    const value = JSON.parse(json);
    this.#gauges[index].gauge.show(amountOf(value), () => wordsFor(value, this.#strings));
  }

  /**
   * @param {number} health
   * @param {number} fullHealth
   */
  showHealth(health, fullHealth) {
    this.#show('health', Math.max(0, health), fullHealth);
  }

  /**
   * @param {number} lives
   * @param {number} coins
   * @param {number} orbs
   */
  showCounts(lives, coins, orbs) {
    Object.entries({ lives, coins, orbs }).forEach(([show, count]) => this.#show(show, count));
  }

  /** @param {number} ticks Played in this run. */
  showTime(ticks) {
    this.#gaugesOf('time').forEach((gauge) => gauge.show(ticks, () => clockTime(ticks)));
  }

  /**
   * @param {string} show
   * @param {number} count
   * @param {number} [max]
   */
  #show(show, count, max) {
    this.#gaugesOf(show).forEach((gauge) => gauge.show(count, () => this.#strings.number(count), max));
  }

  /** @param {string} show */
  #gaugesOf(show) {
    return this.#gauges.filter(({ counter }) => counter.show === show).map(({ gauge }) => gauge);
  }
}
