// Internal: what the HUD says once and then takes away: a room's name, an orb's, and that a room is cleared.
import { giftText } from '../gifts.js';
import { part, setOn } from './dom.js';
import { TimedDisplay } from './timed-display.js';

/** @import { ControlNames } from '../control-names.js' */
/** @import { Manifest } from '../manifest.js' */
/** @import { Strings } from '../strings.js' */

const ROOM_NAME_TICKS = 200;
const ORB_TICKS = 330;

const REALM_NAMES = new Map([
  ['west', 'hud.orb.west'],
  ['east', 'hud.orb.east'],
]);

export class Announcements {
  #root;
  #strings;
  #names;
  #game;
  #roomName;
  #orbNews;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   * @param {Manifest} game
   */
  constructor(root, names, strings, game) {
    this.#game = game;
    this.#strings = strings;
    this.#root = root;
    this.#names = names;
    this.#roomName = new TimedDisplay(part(root, 'title'), ROOM_NAME_TICKS);
    this.#orbNews = new TimedDisplay(part(root, 'orb-news'), ORB_TICKS);
  }

  get isCelebrating() {
    return this.#orbNews.isShowing;
  }

  enterRoom() {
    this.#roomName.show();
    this.#orbNews.hide();
  }

  tick() {
    this.#roomName.tick();
    this.#orbNews.tick();
  }

  /** Call when the taking of an orb has been undone. */
  withdrawOrb() {
    this.#orbNews.hide();
  }

  /** @param {string} name */
  nameRoom(name) {
    this.#strings.write(part(this.#root, 'title'), () => this.#strings.text(name));
  }

  /**
   * @param {number} baseId The orb's id in the main world.
   * @param {string} realm
   * @param {boolean} isFalse
   * @param {boolean} bringsGift
   * @param {number} count The run's orbs, with this one.
   */
  announceOrb(baseId, realm, isFalse, bringsGift, count) {
    const { t, text } = this.#strings;
    this.#strings.keep(part(this.#root, 'orb-news'), () => {
      const trueName = text(this.#game.orbs?.[baseId] ?? '') || t('hud.orb.nameless');
      const name = isFalse ? t('hud.orb.false', { name: trueName }) : trueName;
      const inRealm = REALM_NAMES.get(realm);
      part(this.#root, 'orb-name').textContent = inRealm ? t(inRealm, { name }) : name;

      const gift = text(giftText(this.#game, baseId));
      const tally = t(isFalse ? 'hud.orb.no-gift' : 'hud.orb.tally', { count });
      const detail = gift && bringsGift ? t('hud.orb.gift', { gift }) : tally;
      this.#names.fill(part(this.#root, 'orb-gift'), detail);
    });
    part(this.#root, 'orb-news').dataset.kind = isFalse ? 'false' : realm;
    this.#orbNews.show();
  }

  /**
   * Offers a finished room that leads nowhere again.
   *
   * @param {boolean} isCleared
   * @param {number} seconds How long it took.
   */
  showCleared(isCleared, seconds) {
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    this.#strings.write(part(this.#root, 'cleared-time'), () => this.#strings.t('hud.cleared.time', { time }));
    setOn(part(this.#root, 'cleared'), isCleared);
  }
}
