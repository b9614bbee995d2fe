// Internal: the page's side of a running game.
import { offerFile } from '../text-files.js';
import { ControlNames } from '../ui/control-names.js';
import { HUD_STYLE_SHEETS, Hud, LATER_HUD_STYLE_SHEETS } from '../ui/hud/hud.js';
import { SCREEN_STYLE_SHEETS, Screens } from '../ui/screens/screens.js';
import { SecondFingerClicks } from '../ui/second-finger-clicks.js';
import { Strings } from '../ui/strings.js';
import { afterDownload } from './after-download.js';
import { openGraphics } from './graphics.js';
import { LanguageSwitch } from './language-switch.js';
import { watchVisibility } from './visibility.js';

/** @import { AudioOutput } from '../audio/audio-output.js' */
/** @import { Script } from '../orbfall.js' */
/** @import { CustomGame } from './custom-game.js' */
/** @import { FaultBoundary } from './faults.js' */
/** @import { Frame } from './frame.js' */
/** @import { Packs } from './packs.js' */
/** @import { Bridge } from './runtime.js' */

/**
 * What the game needs from the page. Host.java describes the same object.
 *
 * @typedef {object} Host
 * @property {HTMLElement} element
 * @property {HTMLCanvasElement} canvas
 * @property {import('../../webgl-renderer/src/main/js/device.js').Device} device
 * @property {() => boolean} hasGpu
 * @property {HTMLElement} overlay
 * @property {Hud} hud
 * @property {Screens} screens
 * @property {ControlNames} controlNames
 * @property {Strings} strings
 * @property {CustomGame | null} customGame
 * @property {import('../gltf/renderer.js').GltfRenderer} [gltf] Only a game with a glTF look has one.
 * @property {LanguageSwitch} languages
 * @property {number} width
 * @property {number} height
 * @property {string} quality
 * @property {number} players
 * @property {boolean} manual
 * @property {boolean} muted
 * @property {() => boolean} isInView
 * @property {string} saveKey
 * @property {() => number} seed
 * @property {() => string} newRunId
 * @property {(name: string, text: string) => void} offerFile
 * @property {() => void} persistStorage
 * @property {(callback: FrameRequestCallback) => number} requestFrame
 * @property {Listeners} listeners
 * @property {() => void} saved
 * @property {(path: string) => string} file
 * @property {() => boolean} hasRestCode
 * @property {() => boolean} hasAllFigures
 * @property {() => object | null} lua
 * @property {() => boolean} hasAllFiles
 * @property {(action: () => void) => void} whenExtrasHaveCome
 * @property {(action: () => void) => void} whenWalkthroughsHaveCome
 * @property {AudioOutput | null} audio Null until the game has all its files.
 * @property {(event: string) => void} publish
 * @property {() => void} firstFrameDrawn
 * @property {(name: string, context: string) => string | null} runScript
 */

/**
 * Adds the DOM listeners of one game. They are removed with it, and a fault in one stops it.
 *
 * @typedef {{add: (target: EventTarget, type: string, listener: EventListener) => void}} Listeners
 */

/**
 * @typedef {object} Hooks
 * @property {ReadonlyMap<string, Script>} scripts
 * @property {FaultBoundary} faults
 * @property {(save: string) => void} offerSave
 * @property {(replay: string, title: string) => Promise<unknown>} watchReplay
 * @property {() => void} onStorageTemporary
 * @property {<T>(download: Promise<T>) => Promise<T>} reportFailure
 * @property {() => Promise<typeof import('../links/links.js')>} importLinks
 * @property {import('./launch.js').Relaunch} relaunch
 * @property {(event: any) => void} onEvent
 * @property {() => void} onFirstFrame
 */

const STYLE_SHEETS = ['ui/theme.css', ...HUD_STYLE_SHEETS, ...SCREEN_STYLE_SHEETS];

/** Has an event, named for its key, whenever a game on this page has saved. */
const saves = new EventTarget();

/**
 * Puts the canvas and the HUD's layer under the poster, until the signal aborts.
 *
 * @param {Frame} frame
 * @param {Packs} packs
 * @param {Hooks} hooks
 * @param {AbortSignal} signal
 * @returns {Host}
 */
export function mount(frame, packs, hooks, signal) {
  const { element, viewport } = frame;
  const saveKey = element.getAttribute('save-key') || 'orbfall';
  const players = playersOf(element);
  const quality = element.getAttribute('quality')?.toLowerCase() ?? 'auto';
  const { canvas, device, hasGpu } = openGraphics(quality, saveKey, packs, signal);
  const overlay = document.createElement('div');
  const addStyleSheets = (/** @type {string[]} */ paths) =>
    frame.addStyles(paths.map((path) => packs.file(path)).join(''), signal);
  addStyleSheets(STYLE_SHEETS);
  overlay.className = 'overlay';
  viewport.prepend(canvas, overlay);
  signal.addEventListener('abort', () => {
    canvas.remove();
    overlay.remove();
  });
  /** @type {AudioOutput | null} */
  let audio = null;
  /** @type {Listeners} */
  const listeners = {
    add: (target, type, listener) => target.addEventListener(type, hooks.faults.guard(listener), { signal }),
  };
  const onError = (/** @type {string} */ message) => hooks.onEvent({ type: 'error', message });
  const languages = new LanguageSwitch(frame, packs, () => host, onError, signal);
  const strings = new Strings(packs.readGame().words);
  const face = { readGame: () => packs.readGame(), presentation: packs.customGame?.presentation };
  const controlNames = new ControlNames(element, overlay, listeners, strings);
  const hud = new Hud({
    ...face,
    element,
    overlay,
    listeners,
    names: controlNames,
    strings,
    file: (path) => packs.file(path),
    laterScript: () => packs.script,
    playSound: (name, pitch) => audio?.playCue(name, pitch, 1, 0),
  });
  listeners.add(packs, 'complete', () => addStyleSheets(LATER_HUD_STYLE_SHEETS));
  new SecondFingerClicks().listen(overlay, listeners);
  const screens = new Screens({
    ...face,
    element,
    overlay,
    packs,
    listeners,
    hud,
    names: controlNames,
    strings,
    languages,
    playSound: (name) => {
      audio?.wake();
      audio?.playEffect('interface', name);
    },
    addStyles: (css) => frame.addStyles(css, signal),
    offerSave: hooks.offerSave,
    watchReplay: hooks.watchReplay,
    relaunch: hooks.relaunch,
    share: () => runAfter(Promise.all([hooks.importLinks(), packs.addExtras()]), ([links]) => links.share(screens)),
  });
  /** @type {<T>(download: Promise<T>, action: (downloaded: T) => void) => void} */
  const runAfter = (download, action) =>
    afterDownload(hooks.reportFailure(download), hud.notices, hooks.faults.guard(action), signal);
  /** @type {Host} */
  const host = {
    element,
    canvas,
    device,
    hasGpu: () => hasGpu,
    overlay,
    hud,
    screens,
    controlNames,
    strings,
    customGame: packs.customGame,
    languages,
    width: viewport.clientWidth,
    height: viewport.clientHeight,
    quality,
    players,
    manual: element.hasAttribute('manual'),
    get muted() {
      return element.hasAttribute('muted');
    },
    isInView: watchVisibility(element, viewport, signal),
    saveKey,
    seed: () => seedOf(element),
    newRunId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
    offerFile,
    persistStorage: () => persistStorage().then((isGranted) => isGranted || hooks.onStorageTemporary()),
    requestFrame: (callback) => requestAnimationFrame(hooks.faults.guard(callback)),
    listeners,
    saved: () => queueMicrotask(() => saves.dispatchEvent(new CustomEvent(saveKey, { detail: element }))),
    file: (path) => packs.file(path),
    lua: () => packs.lua,
    hasRestCode: () => packs.hasCode,
    hasAllFigures: () => packs.hasFigures,
    hasAllFiles: () => packs.isComplete,
    whenExtrasHaveCome: (action) => (packs.hasExtras ? action() : runAfter(packs.addExtras(), action)),
    whenWalkthroughsHaveCome: (action) =>
      packs.hasWalkthroughs ? action() : runAfter(packs.addWalkthroughs(), action),
    get audio() {
      audio ??= packs.script && new packs.script.AudioOutput((path) => packs.file(path), packs.customGame?.sounds);
      return audio;
    },
    publish: (event) => packs.whenCodeHasCome(() => hooks.onEvent(JSON.parse(event))),
    firstFrameDrawn: hooks.onFirstFrame,
    runScript: (name, context) => runScript(hooks.scripts.get(name), context),
  };
  return host;
}

/**
 * Tells a game of changes to its size and to its save, until the signal aborts.
 *
 * @param {Bridge} game
 * @param {Host} host
 * @param {AbortSignal} signal
 */
export function watch(game, host, signal) {
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    host.width = contentRect.width;
    host.height = contentRect.height;
    game.resize();
  });
  resizes.observe(host.overlay);
  signal.addEventListener('abort', () => resizes.disconnect());

  const onStorage = (/** @type {StorageEvent} */ { key }) => {
    if (key === host.saveKey || key?.startsWith(`${host.saveKey}~`)) {
      game.storageChanged();
    }
  };
  window.addEventListener('storage', onStorage, { signal });

  // A page that the Back button brings back has missed the events of its time away.
  window.addEventListener('pageshow', () => game.storageChanged(), { signal });

  // The browser tells other pages of a change to storage, but not other games on this one.
  const onSave = (/** @type {Event} */ event) => {
    if (/** @type {CustomEvent} */ (event).detail !== host.element) {
      game.storageChanged();
    }
  };
  saves.addEventListener(host.saveKey, onSave, { signal });
}

/** Resolves to whether the browser promises to keep this site's storage. A page that is not secure cannot ask. */
async function persistStorage() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** @param {HTMLElement} element */
function playersOf(element) {
  const given = element.getAttribute('players')?.trim() || '1';
  if (!/^[1-4]$/.test(given)) {
    throw new RangeError(`players must be a whole number from 1 to 4, but is "${given}"`);
  }
  return Number(given);
}

/**
 * A test that steps the game wants the same run each time, and a player does not.
 *
 * @param {HTMLElement} element
 */
function seedOf(element) {
  const given = element.getAttribute('seed');
  const isFixed = given !== null || element.hasAttribute('manual');
  return isFixed ? Number(given) | 0 : crypto.getRandomValues(new Int32Array(1))[0];
}

/**
 * An exception must not unwind through the middle of a tick.
 *
 * @param {Script | undefined} script
 * @param {string} context
 */
function runScript(script, context) {
  try {
    script?.(JSON.parse(context));
    return null;
  } catch (error) {
    console.error(error);
    return error instanceof Error ? error.message : String(error);
  }
}
