// Which of the page's panels and dialogs are open.
import { batch, signal } from '@preact/signals';

/** @import { Path } from '../json/parse.js' */
/** @import { Place } from '../project/project.js' */

/** @typedef {'projects' | 'share' | 'help'} DialogName */

/**
 * What the text panel shows.
 *
 * @typedef {object} TextSource
 * @property {string} file
 * @property {Path} [script] The place in that file of a Lua script, which is shown by itself.
 * @property {{from: number, to: number}} [range] What is to be selected.
 */

export class Layout {
  /** What has the middle of the page: a room's picture, or a game's rooms, files and words. */
  view = signal(/** @type {'room' | 'game'} */ ('room'));

  isTextOpen = signal(false);

  /** Null for the file of whatever is in view. */
  textSource = signal(/** @type {TextSource | null} */ (null));

  /** On a narrow screen the Inspector lies over the picture, and only when it is asked for. */
  isInspectorOut = signal(false);

  dialog = signal(/** @type {DialogName | null} */ (null));

  /** The field of the problem that was last clicked, which the Inspector opens and marks. */
  pointedAt = signal(/** @type {Place | null} */ (null));

  /** What was last copied. A button cannot read the clipboard without asking. */
  copied = signal('');

  get isRoomInFront() {
    return this.view.value === 'room' && this.dialog.value === null;
  }

  /** @param {DialogName | null} dialog */
  open(dialog) {
    this.dialog.value = dialog;
  }

  /** @param {TextSource} source */
  showText(source) {
    batch(() => {
      this.textSource.value = source;
      this.isTextOpen.value = true;
    });
  }

  /** Call as another project is opened. */
  reset() {
    batch(() => {
      this.view.value = 'room';
      this.textSource.value = null;
      this.dialog.value = null;
      this.pointedAt.value = null;
    });
  }
}
