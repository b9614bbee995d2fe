// Internal: the page that hands a player a link to their run.
import { offerFile } from '../text-files.js';
import { part } from '../ui/hud/dom.js';
import { find, setTexts } from '../ui/screens/dom.js';
import { CHAT_LIMIT } from './link-format.js';
import { withLinkMarkup } from './link-markup.js';

/** @import { OrbfallGame } from '../orbfall.js' */
/** @import { Screens } from '../ui/screens/screens.js' */
/** @import { Strings } from '../ui/strings.js' */

/** A text field is slow to lay out more, and nobody selects so much by hand. */
const LONGEST_SHOWN = 200_000;

/** @type {WeakMap<Screens, SharePage>} */
const pages = new WeakMap();

/**
 * Opens the page over the screen that is up, with a link to the run so far.
 *
 * @param {Screens} screens
 */
export function share(screens) {
  const page = pages.get(screens) ?? new SharePage(screens);
  pages.set(screens, page);
  return page.open();
}

class SharePage {
  #screens;
  #context;
  #screen;
  #field;
  #address = '';
  #isCopied = false;

  /** @param {Screens} screens */
  constructor(screens) {
    const { root, pages, context } = withLinkMarkup(screens);
    this.#screens = screens;
    this.#context = context;
    this.#screen = part(root, 'share');
    this.#field = /** @type {HTMLTextAreaElement} */ (part(root, 'share-address'));
    pages.share = () => this.#fill();

    const actions = { copy: () => this.#copy(), sheet: () => this.#openSheet(), file: () => this.#saveFile() };
    for (const [name, action] of Object.entries(actions)) {
      context.listeners.add(this.#button(name), 'click', () => {
        context.playSound('confirm');
        action();
      });
    }
    context.listeners.add(this.#field, 'click', () => this.#field.select());
    // The game keeps a long press from bringing up the browser's menu, which here has Copy.
    context.listeners.add(this.#field, 'contextmenu', (event) => event.stopPropagation());
  }

  /** The same press sends it on its way: to a phone's share sheet, or else to the clipboard. */
  async open() {
    const { element, overlay, hud } = this.#context;
    const askedOn = overlay.dataset.screen;
    try {
      this.#address = await /** @type {OrbfallGame} */ (element).exportLink();
    } catch {
      hud.notices.show('link.unshareable', false);
      return;
    }
    if (overlay.dataset.screen !== askedOn || askedOn === 'share') {
      return;
    }
    this.#isCopied = false;
    this.#field.value = this.#address.length > LONGEST_SHOWN ? '' : this.#address;
    this.#screens.openSubPage('share');
    if (!this.#isTooLong) {
      await (overlay.dataset.device === 'touch' && this.#hasSheet ? this.#openSheet() : this.#copy());
    }
  }

  get #isTooLong() {
    return this.#address.length > CHAT_LIMIT;
  }

  get #hasSheet() {
    return navigator.canShare?.({ url: this.#address }) ?? false;
  }

  /** @param {string} name */
  #button(name) {
    return find(this.#screen, `[data-share=${name}]`);
  }

  #fill() {
    const { t } = this.#context.strings;
    const isTooLong = this.#isTooLong;
    setTexts(this.#screen, {
      'share-status': t(this.#isCopied ? 'link.copied' : 'link.not_copied'),
      'share-note': isTooLong ? t('link.too_long', { length: this.#address.length }) : t('link.fits'),
    });
    this.#screen.classList.toggle('copied', this.#isCopied);
    this.#screen.classList.toggle('too-long', isTooLong);
    this.#field.hidden = this.#field.value === '';
    this.#button('file').hidden = !isTooLong;
    this.#button('copy').classList.toggle('primary', !isTooLong);
    this.#button('sheet').hidden = !this.#hasSheet;
  }

  /** A page that is not secure has no clipboard, and a frame may be refused it. The text is then left selected. */
  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#address);
      this.#isCopied = true;
    } catch {
      this.#isCopied = false;
      this.#field.focus({ preventScroll: true });
      this.#field.select();
    }
    this.#fill();
  }

  /** It rejects if the player cancels, and this page is then still there. */
  async #openSheet() {
    await navigator.share({ url: this.#address }).catch(() => {});
  }

  #saveFile() {
    offerFile('link.html', pageOf(this.#address, this.#context.strings), 'text/html');
  }
}

/**
 * A web page with nothing but the link, which a browser opens and the game's "Load a file" reads.
 *
 * @param {string} address
 * @param {Strings} strings A game may have reworded them, so they are added as text.
 */
function pageOf(address, { t, language }) {
  const page = document.implementation.createHTMLDocument(t('link.file.open'));
  /** @type {(parent: Element, tag: string, attributes: Record<string, string>) => Element} */
  const add = (parent, tag, attributes) => {
    const element = parent.appendChild(page.createElement(tag));
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    return element;
  };
  page.documentElement.lang = language;
  page.head.prepend(add(page.head, 'meta', { charset: 'utf-8' }));
  add(page.head, 'meta', { name: 'viewport', content: 'width=device-width' });
  add(add(page.body, 'h1', {}), 'a', { href: address }).textContent = t('link.file.open');
  add(page.body, 'p', {}).textContent = t('link.file.help', { load: t('menu.load') });
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
