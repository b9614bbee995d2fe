// Internal: the heads-up display, as DOM over the picture. Java reads the world, and tells these parts of each change.
import { Announcements } from './announcements.js';
import { BossBar } from './boss-bar.js';
import { ButtonHints } from './button-hints.js';
import { DialogueBox } from './dialogue-box.js';
import { part } from './dom.js';
import { Notices } from './notices.js';
import { SceneOverlay } from './scene-overlay.js';
import { Scoreboard } from './scoreboard.js';
import { StatusBar } from './status-bar.js';
import { TouchControls } from './touch-controls.js';
import { WorldLabels } from './world-labels.js';

/** @import { Listeners } from '../../element/host.js' */
/** @import { ControlNames } from '../control-names.js' */
/** @import { PlaySound } from './dialogue-box.js' */
/** @import { BoonsHud } from './later/boons-hud.js' */
/** @import { PlayersHud } from './later/players-hud.js' */
/** @import { RewindOverlay } from './later/rewind-overlay.js' */
/** @import { Presentation } from '../custom/presentation.js' */
/** @import { Manifest } from '../manifest.js' */
/** @import { Strings } from '../strings.js' */

/** @typedef {{BoonsHud: typeof BoonsHud, PlayersHud: typeof PlayersHud, RewindOverlay: typeof RewindOverlay}} LaterParts */

/**
 * @typedef {object} Surroundings
 * @property {HTMLElement} element The custom element, which takes the focus.
 * @property {HTMLElement} overlay
 * @property {(path: string) => string} file
 * @property {() => LaterParts | null | undefined} laterScript Nothing until the second pack has come.
 * @property {ControlNames} names
 * @property {Strings} strings
 * @property {() => Manifest} readGame
 * @property {Presentation} [presentation] Only a custom game has one.
 * @property {PlaySound} playSound
 * @property {Listeners} listeners
 */

export const HUD_STYLE_SHEETS = ['layout', 'status', 'labels', 'dialogue', 'notice', 'touch'].map(
  (name) => `ui/hud/${name}.css`,
);

/** These come with the second pack. */
export const LATER_HUD_STYLE_SHEETS = ['boons', 'boss-bar', 'celebration', 'players', 'rewind', 'scene', 'speaker'].map(
  (name) => `ui/hud/later/${name}.css`,
);

/** HudView.java describes the same object. */
export class Hud {
  #overlay;
  #root;
  #surroundings;
  #makePlayers;
  #makeRewind;
  #makeBoons;

  /** @type {BoonsHud | null} */
  #boons = null;

  /** @type {PlayersHud | null} */
  #players = null;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    const { element, overlay, file, laterScript, names, strings, playSound, listeners } = surroundings;
    const game = surroundings.readGame();
    this.#surroundings = surroundings;
    overlay.insertAdjacentHTML('afterbegin', file('ui/icons.html') + file('ui/hud/hud.html'));
    strings.translate(overlay);
    const root = part(overlay, 'hud');
    this.#overlay = overlay;
    this.#root = root;
    for (const counter of root.querySelectorAll('[data-counter]')) {
      counter.toggleAttribute('hidden', !game.hud?.counters?.includes(String(counter.getAttribute('data-counter'))));
    }
    this.gauges = surroundings.presentation?.addGauges(root, strings) ?? null;
    this.status = new StatusBar(root, strings, game.orbs?.length ?? 0);
    this.scoreboard = new Scoreboard(root, strings);
    this.bossBar = new BossBar(root, strings);
    this.hints = new ButtonHints(root, names, strings);
    this.labels = new WorldLabels(root, names, strings);
    this.announcements = new Announcements(root, names, strings, game);
    this.dialogue = new DialogueBox(root, names, playSound, listeners, strings);
    this.scene = new SceneOverlay(root, names, strings);
    this.touch = new TouchControls(element, overlay, listeners);
    this.notices = new Notices(part(overlay, 'notice'), strings);
    this.#makePlayers = () => {
      const script = laterScript();
      return script
        ? new script.PlayersHud(root, file('ui/hud/later/players.html'), names, this.hints.prompt, strings)
        : null;
    };
    this.#makeRewind = () => {
      const script = laterScript();
      return script ? new script.RewindOverlay(root, file('ui/hud/later/rewind.html'), names, strings) : null;
    };
    this.#makeBoons = () => {
      const script = laterScript();
      return script ? new script.BoonsHud(root, this.dialogue, strings) : null;
    };
  }

  /** The part for a Brawl's boons, which is made as that for several players is. */
  get boons() {
    return (this.#boons ??= this.#makeBoons());
  }

  /** Adds the rewind assist's part. Returns null until the second pack has come. */
  addRewind() {
    return this.#makeRewind();
  }

  /** The part for several players, which is made when it is first asked for. Null until the second pack has come. */
  get players() {
    return (this.#players ??= this.#makePlayers());
  }

  get lastDialogue() {
    return this.dialogue.log;
  }

  get lastRemark() {
    return this.labels.lastRemark();
  }

  /** Whether a room that leads nowhere has been finished, and the player is being offered it again. */
  get offersAgain() {
    return part(this.#root, 'cleared').matches('.on');
  }

  /**
   * The screens follow these too.
   *
   * @param {number} textSize 1 for the usual.
   * @param {number} touchSize
   * @param {boolean} isLeftHanded
   * @param {boolean} isCalm Whether the player has asked for reduced motion.
   */
  applySettings(textSize, touchSize, isLeftHanded, isCalm) {
    const { style, classList } = this.#overlay;
    style.setProperty('--text-size', String(textSize));
    style.setProperty('--touch-size', String(touchSize));
    classList.toggle('left-handed', isLeftHanded);
    classList.toggle('calm', isCalm);
  }

  /**
   * Makes another HUD, for a game that is only watched.
   *
   * @param {HTMLElement} layer
   */
  copyIn(layer) {
    return new Hud({ ...this.#surroundings, overlay: layer });
  }

  /** @param {() => string} read Gives the run's variables as JSON. It is called only for a line that shows one. */
  readVariablesBy(read) {
    this.#surroundings.strings.readVariables = () => JSON.parse(read());
  }

  beginRun() {
    this.status.beginRun();
    this.dialogue.beginRun();
  }

  enterRoom() {
    this.scoreboard.enterRoom();
    this.labels.enterRoom();
    this.announcements.enterRoom();
  }

  /** Call after each tick that the player has had the controls for. */
  tick() {
    this.scoreboard.tick();
    this.announcements.tick();
    this.dialogue.tick();
    this.notices.tick(this.announcements.isCelebrating || this.scene.isPlaying);
  }
}
