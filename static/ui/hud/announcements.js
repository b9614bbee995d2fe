// Internal: what the HUD says once and then takes away: a room's name, an orb's, and that a room is cleared.
import { REGIONS } from '../regions.js';
import { part, setOn } from './dom.js';
import { TimedDisplay } from './timed-display.js';

/** @import { ControlNames } from '../control-names.js' */
/** @import { Strings } from '../strings.js' */

const ROOM_NAME_TICKS = 200;
const ORB_TICKS = 330;

export class Announcements {
  #root;
  #strings;
  #names;
  #roomName;
  #orbNews;

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(root, names, strings) {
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
   * @param {'main' | 'west' | 'east'} realm
   * @param {boolean} isFalse
   * @param {boolean} bringsGift
   * @param {number} count The run's orbs, with this one.
   */
  announceOrb(baseId, realm, isFalse, bringsGift, count) {
    const { t } = this.#strings;
    const region = REGIONS[baseId];
    this.#strings.keep(part(this.#root, 'orb-news'), () => {
      const origin = region ? t(`region.${region}`) : t('hud.orb.nameless');
      const name = t(isFalse ? 'hud.orb.false' : 'hud.orb.true', { region: origin });
      const inRealm = realm === 'west' ? 'hud.orb.west' : 'hud.orb.east';
      part(this.#root, 'orb-name').textContent = realm === 'main' ? name : t(inRealm, { name });

      const tally = t(isFalse ? 'hud.orb.no-gift' : 'hud.orb.tally', { count });
      const detail = region && bringsGift ? t('hud.orb.gift', { gift: t(`gift.${region}`) }) : tally;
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
