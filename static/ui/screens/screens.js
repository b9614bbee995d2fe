// Internal: the screens that lie over the game. The module says which are open; their own sub-pages open here.
import { part } from '../hud/dom.js';
import { addMarkup, find, paint, setTexts } from './dom.js';
import { adjust, currentItem, firstItem, focusItem, move, moveInOrder } from './navigation.js';
import { PAGES } from './pages.js';
import { SaveLoader } from './save-loader.js';

/** @import { Listeners } from '../../element/host.js' */
/** @import { LanguageSwitch } from '../../element/language-switch.js' */
/** @import { Packs } from '../../element/packs.js' */
/** @import { ControlNames } from '../control-names.js' */
/** @import { Hud } from '../hud/hud.js' */
/** @import { RaceHud } from './later/race-hud.js' */
/** @import { SettingsPage } from './later/settings-page.js' */
/** @import { ViewerPage } from './later/viewer-page.js' */
/** @import { Direction } from './nearest.js' */
/** @import { Act, Settings, Status } from './status.js' */
/** @import { Presentation } from '../custom/presentation.js' */
/** @import { Manifest } from '../manifest.js' */
/** @import { Strings } from '../strings.js' */

/**
 * What the screens need of the game around them.
 *
 * @typedef {object} Surroundings
 * @property {HTMLElement} element
 * @property {HTMLElement} overlay
 * @property {Packs} packs
 * @property {Listeners} listeners
 * @property {Hud} hud
 * @property {ControlNames} names
 * @property {Strings} strings
 * @property {() => Manifest} readGame
 * @property {Presentation} [presentation] Only a custom game has one.
 * @property {LanguageSwitch} languages
 * @property {(name: string) => void} playSound
 * @property {(css: string) => void} addStyles
 * @property {(save: string) => void} offerSave
 * @property {(replay: string, title: string) => Promise<unknown>} watchReplay The title is a string's key.
 * @property {import('../../element/launch.js').Relaunch} relaunch
 * @property {() => void} share
 */

/** @typedef {Surroundings & {act: Act, readJson: (path: string) => any}} Context */
/** @typedef {(screen: HTMLElement, status: Status, context: Context) => void} Page Fills in a screen. */

export const SCREEN_STYLE_SHEETS = ['screens', 'island', 'title'].map((name) => `ui/screens/${name}.css`);

/** These come up by themselves, and so ignore presses at first: those were meant for the fight. */
const UNASKED = ['game_over', 'ending', 'race_result', 'fault'];
const IGNORE_PRESSES_MS = 600;

/** Back does not leave these. Each waits for a choice. */
const FINAL = ['start', ...UNASKED];

/** @type {Record<string, string>} The commands that open a sub-page. */
const SUB_PAGES = { settings: 'settings', 'last-dialogue': 'last_dialogue', credits: 'credits', races: 'races' };

/** A double click must not confirm what its first click asked about. */
const CONFIRMING = ['new-game', 'confirm', 'restore'];

/** ScreenView.java describes the methods that the module calls. */
export class Screens {
  #root = Object.assign(document.createElement('div'), { className: 'screens' });
  #pages = { ...PAGES };
  #saveLoader;

  /** @type {Context} */
  #context;

  /** @type {SettingsPage | null} */
  #settingsPage = null;

  /** @type {RaceHud | null} */
  #raceHud = null;

  /** @type {ViewerPage | null} */
  #viewer = null;

  /** @type {Settings | null} */
  #settings = null;

  /** @type {Status | null} */
  #status = null;

  /** @type {{name: string, subPages: string[]}[]} The module's screens. The last is on top. */
  #stack = [];

  /** @type {Map<string, HTMLElement>} For each screen under the top one, the item that the player left it by. */
  #places = new Map();

  /** @type {HTMLElement | null} */
  #shown = null;

  #ignoresPressesUntil = 0;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    const { overlay, packs, listeners, strings } = surroundings;
    this.#context = { ...surroundings, act: () => {}, readJson: (path) => JSON.parse(packs.file(path)) };
    this.#saveLoader = new SaveLoader(surroundings);
    overlay.append(this.#root);
    addMarkup(this.#root, packs.file('ui/screens/icons.html') + packs.file('ui/screens/screens.html'), strings);
    listeners.add(overlay, 'click', (event) => this.#click(/** @type {MouseEvent} */ (event)));
    listeners.add(packs, 'complete', () => this.#addLaterScreens());
  }

  /** Only once the game has all its files. */
  get viewer() {
    const { script } = this.#context.packs;
    return (this.#viewer ??= script && new script.ViewerPage(this.#root, this.#context));
  }

  /** For a script that adds screens of its own. */
  get parts() {
    return { root: this.#root, pages: this.#pages, context: this.#context };
  }

  /** @param {string} name Of a page to lay over the screen that is up. Back closes it. */
  openSubPage(name) {
    this.#rememberPlace();
    this.#stack.at(-1)?.subPages.push(name);
    this.#draw();
  }

  /** @param {Act} act */
  listen(act) {
    this.#context.act = act;
  }

  /**
   * @param {string} json The names of the open screens, and the game's `Status`. After a fault there is none.
   */
  show(json) {
    /** @type {{open: string[], status?: Status}} */
    const { open, status } = JSON.parse(json);
    const before = this.#stack;
    this.#rememberPlace();
    this.#status = status ?? null;
    const names = open.map((name) => (name === 'pause' && status?.race ? 'race_pause' : name));
    this.#stack = names.map((name) => before.find((screen) => screen.name === name) ?? { name, subPages: [] });
    if (this.#stack.some((screen) => UNASKED.includes(screen.name) && !before.includes(screen))) {
      this.#ignoresPressesUntil = performance.now() + IGNORE_PRESSES_MS;
    }
    if (status && !this.#context.presentation) {
      paint(this.#root, this.#context.readJson('looks/themes.json')[status.theme]);
    }
    this.#draw();
  }

  /** @param {string} json */
  showSettings(json) {
    this.#settings = JSON.parse(json);
    this.#drawSettings();
  }

  /** Call when the language has changed. */
  redraw() {
    this.#rememberPlace();
    this.#drawSettings();
    this.#draw();
  }

  /** @param {string} key Of the string table, or empty. */
  setPauseReason(key) {
    const { strings } = this.#context;
    for (const reason of this.#root.querySelectorAll('[data-hud$=pause-reason]')) {
      strings.write(reason, () => key && strings.t(key));
    }
  }

  /** Only once the game has all its files, and the extras. */
  raceHud() {
    const { script } = this.#context.packs;
    return (this.#raceHud ??= script && new script.RaceHud(this.#root, this.#context));
  }

  /**
   * Each is a key of the string table.
   *
   * @param {string} question
   * @param {string} consequence
   * @param {string} verb
   */
  setQuestion(question, consequence, verb) {
    const { t } = this.#context.strings;
    setTexts(this.#root, {
      'confirm-question': t(question),
      'confirm-consequence': t(consequence),
      'confirm-yes': t(verb),
    });
  }

  /**
   * Takes a key or a pad's button, and says whether it had a use for it. In play, only Pause and Map come here.
   *
   * @param {Direction | 'confirm' | 'back' | 'map' | 'pause'} command
   */
  obey(command) {
    if (!this.#shown) {
      if (command !== 'map' || !this.#context.presentation?.lacksMap) {
        this.#press(command);
      }
      return true;
    } else if (this.#ignoresPresses()) {
      return true;
    }
    const isFinal = FINAL.includes(this.#top);
    if (command === 'confirm' || (command === 'pause' && isFinal)) {
      currentItem(this.#shown).click();
    } else if (command === 'back' || command === 'pause' || command === 'map') {
      if (!isFinal && (command !== 'map' || ['map', 'survey'].includes(this.#top))) {
        this.#press('back');
      }
    } else {
      return this.#steer(this.#shown, command);
    }
    return true;
  }

  get #top() {
    const screen = this.#stack.at(-1);
    return screen?.subPages.at(-1) ?? screen?.name ?? 'none';
  }

  #ignoresPresses() {
    return UNASKED.includes(this.#top) && performance.now() < this.#ignoresPressesUntil;
  }

  /**
   * @param {HTMLElement} screen
   * @param {Direction} direction
   */
  #steer(screen, direction) {
    const item = currentItem(screen);
    const step = { left: -1, right: 1, up: 0, down: 0 }[direction];
    if (step !== 0 && this.#top === 'start') {
      // Whoever tries to walk wants to play, and the same press takes their first step.
      this.#context.act('resume', '', 0);
      return false;
    } else if (this.#top === 'start') {
      // Up and down alone must reach every plank, even where those lie side by side.
      moveInOrder(screen, direction === 'up' ? -1 : 1);
      this.#context.playSound('move');
    } else if (step !== 0 && item.matches('.tab')) {
      this.#settingsPage?.turn(step);
      this.#context.playSound('page');
    } else if (!(step !== 0 && adjust(item, step)) && move(screen, direction)) {
      this.#context.playSound('move');
    }
    return true;
  }

  /** @param {MouseEvent} event */
  #click({ target, detail: clicks }) {
    const { element } = this.#context;
    /** @type {HTMLElement | null} */
    const button = /** @type {Element} */ (target).closest('[data-command]');
    const command = button?.dataset.command;
    if (!command || this.#ignoresPresses() || (clicks > 1 && CONFIRMING.includes(command))) {
      return;
    }
    // A button of the HUD is about to be hidden, and would take the keyboard with it. Safari focuses none by itself.
    (this.#root.contains(button) ? button : element).focus({ preventScroll: true });
    this.#press(command, button);
  }

  /**
   * @param {string} command
   * @param {HTMLElement} [button]
   */
  #press(command, button) {
    const { act, playSound, hud, element } = this.#context;
    const subPages = this.#stack.at(-1)?.subPages ?? [];
    const index = [...(button?.parentElement?.children ?? [])].findIndex((sibling) => sibling === button);
    playSound({ back: 'back', tab: 'page', map: 'page' }[command] ?? 'confirm');
    if (command in SUB_PAGES) {
      if (command === 'settings') {
        this.#settingsPage?.choose(0);
      }
      this.openSubPage(SUB_PAGES[command]);
    } else if (command === 'back' && subPages.length > 0) {
      subPages.pop();
      act('bind-none', '', 0);
      this.#draw();
    } else if (command === 'tab') {
      this.#settingsPage?.choose(index);
    } else if (command === 'new-game' && !button?.matches('.on')) {
      button?.classList.add('on');
    } else if (command === 'dismiss') {
      hud.notices.dismiss();
    } else if (command === 'share') {
      this.#context.share();
    } else if (command === 'import') {
      this.#saveLoader.choose();
    } else if (command === 'full-screen') {
      // A browser refuses unless a click or a key asked for it, which is no error.
      (element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen()).catch(() => {});
    } else {
      act(command, button?.dataset.binds ?? button?.dataset.subject ?? '', Number(button?.dataset.index ?? index));
    }
  }

  #rememberPlace() {
    if (this.#shown?.matches(':focus-within')) {
      this.#places.set(this.#top, currentItem(this.#shown));
    }
  }

  /** It takes the focus only if the game has it: it may be pausing just because that has gone elsewhere. */
  #draw() {
    const { element, overlay } = this.#context;
    const hasFocus = element.matches(':focus-within');
    if (hasFocus) {
      // What has the focus may be about to be hidden, and would take the keyboard with it.
      element.focus({ preventScroll: true });
    }
    const name = this.#top;
    const screen = name === 'none' ? null : this.#screenOf(name);
    overlay.dataset.screen = name;
    this.#root.querySelectorAll('.screen').forEach((each) => each.classList.toggle('on', each === screen));
    this.#root.querySelectorAll('[data-command=new-game]').forEach((button) => button.classList.remove('on'));
    this.#shown = screen;
    this.#forgetClosedPlaces();
    if (screen && this.#status) {
      this.#pages[name]?.(screen, this.#status, this.#context);
      this.#context.presentation?.adapt(name, screen, this.#status, this.#context);
    }
    if (screen && hasFocus) {
      const place = this.#places.get(name);
      focusItem(place?.offsetParent ? place : firstItem(screen));
    }
  }

  #forgetClosedPlaces() {
    const open = this.#stack.flatMap(({ name, subPages }) => [name, ...subPages]);
    [...this.#places.keys()].filter((name) => !open.includes(name)).forEach((name) => this.#places.delete(name));
  }

  /** @param {string} name */
  #screenOf(name) {
    return find(this.#root, `.screen[data-hud=${name.replace('_', '-')}]`) ?? part(this.#root, 'waiting');
  }

  #drawSettings() {
    const { script } = this.#context.packs;
    if (script && this.#settings) {
      this.#settingsPage ??= new script.SettingsPage(part(this.#root, 'settings'), this.#settings, this.#context);
      this.#settingsPage.update(this.#settings);
    }
  }

  #addLaterScreens() {
    Object.assign(this.#pages, this.#context.packs.script?.addLaterScreens(this.#root, this.#context));
    this.#drawSettings();
    if (this.#shown === part(this.#root, 'waiting')) {
      this.#draw();
    }
  }
}
