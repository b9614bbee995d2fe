// Internal: the wave that is being fought, and a Brawl's score.
import { SWELL, part, react, setOn, showText } from './dom.js';
import { TimedDisplay } from './timed-display.js';

/** @import { Strings } from '../strings.js' */

const GAIN_TICKS = 90;

export class Scoreboard {
  #root;
  #strings;
  #gain;

  /**
   * @param {HTMLElement} root
   * @param {Strings} strings
   */
  constructor(root, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#gain = new TimedDisplay(part(root, 'gain'), GAIN_TICKS);
  }

  enterRoom() {
    this.#gain.hide();
  }

  tick() {
    this.#gain.tick();
  }

  /**
   * @param {number} wave From 1; 0 between waves.
   * @param {number} enemiesLeft
   * @param {boolean} movesOn Whether a Brawl is about to go to its next arena.
   * @param {number} extraDamage The hearts that each blow takes in a Brawl, besides its own.
   */
  showWave(wave, enemiesLeft, movesOn, extraDamage) {
    const { t } = this.#strings;
    const line = part(this.#root, 'wave');
    this.#strings.keep(line, () => {
      const between = movesOn ? t('hud.next-arena') : '';
      const during = t(extraDamage > 0 ? 'hud.wave.harder' : 'hud.wave', { wave, count: enemiesLeft, extraDamage });
      showText(line, wave > 0 ? during : between);
    });
  }

  /** @param {boolean} isBrawl A Brawl has a score in place of coins and orbs. */
  showMode(isBrawl) {
    this.#root.classList.toggle('brawl', isBrawl);
    setOn(part(this.#root, 'score'), isBrawl);
  }

  /**
   * @param {number} score
   * @param {number} best
   * @param {boolean} isAssisted
   */
  showScore(score, best, isAssisted) {
    const { t } = this.#strings;
    this.#strings.write(part(this.#root, 'points'), () => this.#strings.number(score));
    this.#strings.write(part(this.#root, 'best'), () => t(isAssisted ? 'hud.best.assisted' : 'hud.best', { best }));
  }

  /**
   * @param {number} points
   * @param {boolean} isByLand Whether a hazard earned them.
   */
  showGain(points, isByLand) {
    const gain = part(this.#root, 'gain');
    this.#strings.write(gain, () => this.#strings.t(isByLand ? 'hud.gain.by-land' : 'hud.gain', { points }));
    this.#gain.show();
    react(gain, SWELL, 300);
    react(part(this.#root, 'points'), SWELL, 300);
  }
}
