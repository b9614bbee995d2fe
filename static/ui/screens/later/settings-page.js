// Internal: the settings, in tabs. The last tab has the controls.
import { part } from '../../hud/dom.js';
import { ControlsList } from './controls-list.js';
import { find, icon, offer, stamp } from '../dom.js';
import { LanguageRow } from './language-row.js';
import { OptionRow } from './option-row.js';

/** @import { Context } from '../screens.js' */
/** @import { Settings } from '../status.js' */

/** @type {{name: string, title: string, symbol: string, options: Record<string, string>}[]} With each option's icon. */
const TABS = [
  {
    name: 'assists',
    title: 'settings.assists',
    symbol: 'icon-heart',
    options: {
      speed: 'icon-clock',
      no_damage: 'icon-heart',
      rewind: 'rewind',
      hints: 'icon-bulb',
      toggle_shield: 'shield',
    },
  },
  {
    name: 'sound',
    title: 'settings.sound',
    symbol: 'icon-speaker',
    options: { music: 'icon-note', effects: 'icon-speaker' },
  },
  {
    name: 'display',
    title: 'settings.display',
    symbol: 'icon-eye',
    options: { text_size: 'icon-letters', reduced_motion: 'icon-waves', quality: 'icon-picture' },
  },
  {
    name: 'devices',
    title: 'settings.devices',
    symbol: 'icon-stick',
    options: {
      dead_zone: 'icon-target',
      sensitivity: 'icon-stick',
      touch_size: 'icon-expand',
      left_handed: 'icon-swap',
    },
  },
  { name: 'controls', title: 'settings.controls', symbol: 'icon-pad', options: {} },
];

export class SettingsPage {
  #screen;
  #context;
  #controls;
  #chosen = 0;

  /** @type {Map<string, OptionRow>} */
  #rows = new Map();

  /** @type {{tab: HTMLElement, panel: HTMLElement}[]} */
  #tabs;

  /**
   * @param {HTMLElement} screen
   * @param {Settings} settings
   * @param {Context} context
   */
  constructor(screen, settings, context) {
    this.#screen = screen;
    this.#context = context;
    this.#tabs = TABS.map((tab) => this.#addTab(tab, settings));
    this.#controls = new ControlsList(find(screen, '#panel-controls'), context);
    new LanguageRow(find(screen, '#panel-display'), context);
    if ('audioSession' in navigator && matchMedia('(pointer: coarse)').matches) {
      stamp('silent-mode', find(screen, '#panel-sound'));
    }
    this.#showTab(0);
  }

  /** @param {Settings} settings */
  update(settings) {
    settings.options.forEach(({ name, value }) => this.#rows.get(name)?.update(value));
    this.#controls.update(settings.rebinding);
  }

  /** @param {number} index */
  choose(index) {
    this.#showTab(index);
    // Stops any rebinding, and has the bindings sent again, for whichever pad is now in hand.
    this.#context.act('bind-none', '', 0);
  }

  /** @param {number} index */
  #showTab(index) {
    this.#chosen = index;
    for (const [each, { tab, panel }] of this.#tabs.entries()) {
      tab.ariaSelected = String(each === index);
      tab.tabIndex = each === index ? 0 : -1;
      panel.hidden = each !== index;
    }
    const isControls = TABS[index].name === 'controls';
    offer(this.#screen, { 'bind-all': isControls, 'reset-controls': isControls, credits: !isControls });
    part(this.#screen, 'options').scrollTop = 0;
  }

  /** @param {number} step -1 or 1. */
  turn(step) {
    this.choose((this.#chosen + step + TABS.length) % TABS.length);
    this.#tabs[this.#chosen].tab.focus({ preventScroll: true });
  }

  /**
   * @param {(typeof TABS)[number]} description
   * @param {Settings} settings
   */
  #addTab({ name, title, symbol, options }, settings) {
    const tab = stamp('tab', part(this.#screen, 'tabs'));
    const panel = stamp('tab-panel', part(this.#screen, 'options'));
    Object.assign(tab.dataset, { command: 'tab', tab: name });
    const { strings } = this.#context;
    strings.keep(tab, () => (find(tab, 'span').textContent = tab.ariaLabel = panel.ariaLabel = strings.t(title)));
    tab.setAttribute('aria-controls', `panel-${name}`);
    tab.prepend(icon(symbol));
    panel.id = `panel-${name}`;
    for (const option of settings.options.filter((each) => each.name in options)) {
      this.#rows.set(option.name, new OptionRow(panel, option, options[option.name], this.#context));
    }
    return { tab, panel };
  }
}
