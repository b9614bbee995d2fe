// Internal: the page that hands a player a link to their run.
import { offerFile } from '../text-files.js';
import { part } from '../ui/hud/dom.js';
import { find, setTexts } from '../ui/screens/dom.js';
import { pageWithLink } from './link-file.js';
import { CHAT_LIMIT } from './link-format.js';
import { withLinkMarkup } from './link-markup.js';

/** @import { OrbfallGame } from '../orbfall.js' */
/** @import { Screens } from '../ui/screens/screens.js' */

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
    const { t, language } = this.#context.strings;
    const words = { title: t('link.file.open'), help: t('link.file.help', { load: t('menu.load') }), language };
    offerFile('link.html', pageWithLink(this.#address, words), 'text/html');
  }
}
