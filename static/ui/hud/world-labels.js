// Internal: the words in the picture: speech bubbles, the player's own remarks, and the label of what is near.
import { part, place, setOn, shareOfPicture, stamp } from './dom.js';

/** @import { ControlNames } from '../control-names.js' */
/** @import { Strings } from '../strings.js' */

/** A giant who stands farther across the picture than this has its bubble on its left. */
const RIGHTMOST_SHARE = 0.6;

export class WorldLabels {
  /** The last thing that anyone has said in this room, for whoever had no time to read it. */
  lastRemark = () => '';

  #root;
  #strings;
  #names;

  /** @type {HTMLElement[]} The newest first. */
  #bubbles = [];

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {Strings} strings
   */
  constructor(root, names, strings) {
    this.#strings = strings;
    this.#root = root;
    this.#names = names;
  }

  enterRoom() {
    this.lastRemark = () => '';
  }

  /**
   * @param {number} index
   * @param {string} text Empty to hide it.
   * @param {boolean} isSheer Whether the player may be behind it.
   */
  showBubble(index, text, isSheer) {
    this.#bubbles[index] ??= part(this.#root, 'speech').appendChild(stamp(this.#root, 'bubble'));
    const words = this.#strings.line(text);
    this.#show(this.#bubbles[index], words);
    this.#bubbles[index].classList.toggle('sheer', isSheer);
    if (text && index === 0) {
      this.lastRemark = words;
    }
  }

  /**
   * @param {number} index
   * @param {number} x
   * @param {number} y
   * @param {number} clearance How far to the side a giant's bubble stands; 0 for any other speaker's.
   */
  placeBubble(index, x, y, clearance) {
    const bubble = this.#bubbles[index];
    place(bubble, x, y);
    bubble.style.setProperty('--clearance', String(shareOfPicture(clearance)));
    bubble.classList.toggle('beside', clearance > 0);
    bubble.classList.toggle('leftward', shareOfPicture(x) > RIGHTMOST_SHARE);
  }

  /** @param {string} text The player's own words. A bubble there would hide the fight. */
  showCaption(text) {
    const words = this.#strings.line(text);
    this.#show(part(this.#root, 'caption'), words);
    this.lastRemark = text ? words : this.lastRemark;
  }

  /** @param {boolean} isLow Whether the player is so low in the picture that a caption may be in the way. */
  showPlayerLow(isLow) {
    this.#root.classList.toggle('player-low', isLow);
  }

  /** @param {string} text */
  showLabel(text) {
    this.#showLabel(this.#strings.line(text));
  }

  /** @param {boolean} isByFalseOrb Whether a false orb took its place. If not, the player has had this one. */
  showBlankOrb(isByFalseOrb) {
    this.#showLabel(() => this.#strings.t(isByFalseOrb ? 'hud.blank-orb.false' : 'hud.blank-orb.taken'));
  }

  /**
   * @param {string} source Its label.
   * @param {number} orbsNeeded 0 if the player has enough.
   * @param {string} toolsNeeded Those that the player lacks, parted by spaces.
   * @param {'missing' | 'true' | 'false'} orb What the player has of the orb that lies beyond it.
   */
  showExit(source, orbsNeeded, toolsNeeded, orb) {
    const { t, text } = this.#strings;
    const tools = toolsNeeded.split(' ').filter(Boolean);
    this.#showLabel(() => {
      const label = text(source);
      const needs = tools.map((tool) => t(`tool.${tool}`));
      if (orbsNeeded > 0) {
        needs.unshift(t('hud.orbs', { count: orbsNeeded }));
      }
      if (needs.length > 0) {
        return t('hud.exit.shut', { label, needs: this.#strings.list(needs) });
      }
      return orb === 'missing' ? label : t(orb === 'false' ? 'hud.exit.blank' : 'hud.exit.done', { label });
    });
  }

  /** @param {() => string} words */
  #showLabel(words) {
    this.#show(part(this.#root, 'label'), words);
  }

  /**
   * @param {HTMLElement} element
   * @param {() => string} words
   */
  #show(element, words) {
    this.#names.write(element, words);
    setOn(element, element.hasChildNodes());
  }
}
