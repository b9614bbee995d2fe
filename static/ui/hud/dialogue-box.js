// Internal: the box in which a line waits to be read.
import { AnswerList } from './answer-list.js';
import { isCalm, part, setOn, shareOfPicture, showText } from './dom.js';
import { Typewriter } from './typewriter.js';

/** @import { Listeners } from '../../element/host.js' */
/** @import { ControlNames } from '../control-names.js' */
/** @import { Strings } from '../strings.js' */

/** Ticks between the sounds of a speaker's voice. */
const SYLLABLE_TICKS = 5;

/** A tap this soon after the last, or after the question came up, was not meant for an answer. */
const REST_TICKS = 20;

/** The share of the box by which a press scrolls a line that is too long for it. The rest shows where it left off. */
const PAGE_SHARE = 0.8;

/** @typedef {{speaker: string, words: () => string}} Line `speaker` is untranslated, and empty for a narrator. */
/** @typedef {(name: string, pitch: number) => void} PlaySound */

export class DialogueBox {
  /** @type {Line[]} The run's last dialogue, to be read again. */
  log = [];

  #box;
  #strings;
  #page;

  /** Gives a screen reader each line whole. */
  #narration;

  #answers;
  #names;
  #playSound;
  #typewriter = new Typewriter();
  #speaker = '';
  #voicePitch = 1;
  #ticksTyped = 0;
  #ticksSinceTap = 0;

  /** What is read out before the answer that is picked, until the pick moves. */
  #question = '';

  /**
   * @param {HTMLElement} root
   * @param {ControlNames} names
   * @param {PlaySound} playSound
   * @param {Listeners} listeners
   * @param {Strings} strings
   */
  constructor(root, names, playSound, listeners, strings) {
    this.#strings = strings;
    this.#box = part(root, 'dialogue');
    this.#page = part(root, 'page');
    this.#names = names;
    this.#playSound = playSound;
    this.#narration = part(root, 'narration');
    this.#answers = new AnswerList(root, names);
    listeners.add(this.#box, 'click', ({ target }) => this.#click(/** @type {Element} */ (target)));
  }

  /** A new run has heard nothing yet. */
  beginRun() {
    this.log = [];
  }

  /**
   * @param {string} speaker
   * @param {string} text
   * @param {boolean} beginsDialogue
   */
  addToLog(speaker, text, beginsDialogue) {
    if (beginsDialogue) {
      this.log = [];
    }
    this.log.push({ speaker, words: this.#strings.line(text) });
  }

  /**
   * @param {string} speaker
   * @param {string} text
   */
  show(speaker, text) {
    this.showWords(speaker, this.#strings.line(text));
  }

  /**
   * @param {string} speaker
   * @param {() => string} words In the player's language.
   */
  showWords(speaker, words) {
    const line = part(this.#box, 'line');
    this.#keepFocus();
    this.#showSpeaker(speaker);
    this.#strings.keep(line, () => this.#print(line, speaker, words()));
    this.#page.scrollTop = 0;
    this.#answers.clear();
    this.#showAsking(false);
    setOn(this.#box, true);
    if (!isCalm(line)) {
      this.#typewriter.start(line);
      this.#ticksTyped = 0;
    }
    this.#showProgress();
  }

  /** @param {string} text An answer to the line that is showing. */
  addAnswer(text) {
    this.addAnswerWords(this.#strings.line(text));
  }

  /**
   * Returns its button.
   *
   * @param {() => string} words In the player's language.
   */
  addAnswerWords(words) {
    this.#showAsking(true);
    this.#ticksSinceTap = 0;
    return this.#answers.add(words);
  }

  /** @param {number} index */
  pickAnswer(index) {
    const answer = this.#answers.pick(index);
    const values = { question: this.#question, answer, number: index + 1, count: this.#answers.count };
    this.#narration.textContent = this.#strings.t('hud.dialogue.answer', values).trim();
    if (!this.#question) {
      this.#playSound('move', 1);
    }
    this.#question = '';
  }

  takeClickedAnswer() {
    return this.#answers.takeClicked();
  }

  hide() {
    this.#keepFocus();
    this.#typewriter.finish();
    setOn(this.#box, false);
    this.#strings.keep(part(this.#box, 'line'), () => (this.#narration.textContent = ''));
  }

  tick() {
    this.#ticksSinceTap++;
    if (this.#typewriter.isTyping) {
      this.#typewriter.tick();
      this.#showProgress();
      if (++this.#ticksTyped % SYLLABLE_TICKS === 0) {
        this.#playSound('syllable', this.#voicePitch);
      }
    }
  }

  /** Shows what the player has not yet seen of the line, and says whether there was any. If so, the page must not turn. */
  readOn() {
    const page = this.#page;
    if (this.#typewriter.isTyping) {
      this.#typewriter.finish();
      this.#showProgress();
      return true;
    }
    const before = page.scrollTop;
    page.scrollTop += PAGE_SHARE * page.clientHeight;
    return page.scrollTop > before + 1;
  }

  /** @param {boolean} isBlocked Whether a press now would be ignored. */
  showBlocked(isBlocked) {
    this.#box.classList.toggle('blocked', isBlocked);
  }

  /**
   * Moves the box to the top of the picture if it covers far less of the speaker there.
   *
   * @param {number} headY
   * @param {number} feetY
   */
  keepClearOf(headY, feetY) {
    const speechBox = part(this.#box, 'speech-box');
    const height = this.#box.offsetHeight;
    const [coveredBelow, coveredAbove] = [false, true].map((isRaised) => {
      this.#box.classList.toggle('raised', isRaised);
      const top = Math.max(speechBox.offsetTop, shareOfPicture(headY) * height);
      const bottom = Math.min(speechBox.offsetTop + speechBox.offsetHeight, shareOfPicture(feetY) * height);
      return Math.max(0, bottom - top);
    });
    this.#box.classList.toggle('raised', coveredAbove < coveredBelow / 2);
  }

  /**
   * Copies the speaker's portrait from the bottom left corner of the game's canvas, where it has just been drawn.
   *
   * @param {HTMLCanvasElement} picture
   * @param {number} side In the canvas's pixels.
   * @param {number} colour The speaker's, as 0xRRGGBB.
   */
  copyPortrait(picture, side, colour) {
    const portrait = /** @type {HTMLCanvasElement} */ (part(this.#box, 'portrait'));
    portrait.width = side;
    portrait.height = side;
    portrait.getContext('2d')?.drawImage(picture, 0, side - picture.height);
    setOn(portrait, true);
    this.#box.style.setProperty('--speaker', `#${colour.toString(16).padStart(6, '0')}`);
  }

  /**
   * @param {HTMLElement} line
   * @param {string} source The speaker's name, untranslated.
   * @param {string} text
   */
  #print(line, source, text) {
    const speaker = this.#strings.text(source);
    showText(part(this.#box, 'speaker'), speaker);
    part(this.#box, 'initial').textContent = /\p{L}(?=\S*$)/u.exec(speaker.trim().slice(-40))?.[0] ?? '';
    this.#typewriter.finish();
    this.#names.fill(line, text);
    this.#showProgress();

    const spoken = this.#names.expand(text);
    this.#question = speaker ? this.#strings.t('hud.dialogue.spoken', { speaker, text: spoken }) : spoken;
    this.#narration.textContent = this.#question;
  }

  /**
   * Until a portrait comes, a speaker has their initial, on a colour that their name gives. It gives their voice too.
   *
   * @param {string} speaker
   */
  #showSpeaker(speaker) {
    if (this.#speaker === speaker && this.#box.matches('.on')) {
      return;
    }
    this.#speaker = speaker;
    const hash = [...speaker].reduce((sum, letter) => (sum * 31 + Number(letter.codePointAt(0))) % 360, 0);
    this.#voicePitch = 0.7 + (0.7 * hash) / 360;
    this.#box.style.setProperty('--speaker', `hsl(${hash} 60% 50%)`);
    this.#box.classList.toggle('narrated', speaker === '');
    setOn(part(this.#box, 'portrait'), false);
  }

  /** @param {boolean} isAsking A tap beside the answers must not give one, so it is then no press of Use. */
  #showAsking(isAsking) {
    this.#box.classList.toggle('asking', isAsking);
    this.#box.dataset.touch = isAsking ? '' : 'use';
  }

  /** @param {Element} target */
  #click(target) {
    const hasRested = this.#ticksSinceTap >= REST_TICKS;
    this.#ticksSinceTap = 0;
    if (hasRested && this.#answers.click(target)) {
      this.#playSound('confirm', 1);
    } else if (this.#answers.count > 0) {
      this.readOn();
    }
  }

  /** An answer that has the focus would take the keyboard with it as it goes. */
  #keepFocus() {
    if (this.#box.matches(':focus-within')) {
      /** @type {HTMLElement} */ (/** @type {ShadowRoot} */ (this.#box.getRootNode()).host).focus({
        preventScroll: true,
      });
    }
  }

  #showProgress() {
    this.#box.classList.toggle('typing', this.#typewriter.isTyping);
  }
}
