// Internal: clicks the button that a finger taps while another is on the screen. A browser clicks only for a lone tap.

/** @import { Listeners } from '../element/host.js' */

/** CSS pixels that a finger may travel in a tap. */
const TAP_SLOP = 16;

const DOUBLE_TAP_MS = 400;

export class SecondFingerClicks {
  /** @type {Map<number, {button: HTMLElement, x: number, y: number}>} Where each finger on a button came down. */
  #touches = new Map();

  #hasSecondFinger = false;
  #hasJustClicked = false;

  /** @type {{button: HTMLElement, atMs: number} | null} */
  #lastClick = null;

  /**
   * @param {HTMLElement} overlay
   * @param {Listeners} listeners
   */
  listen(overlay, listeners) {
    listeners.add(overlay, 'pointerdown', (event) => this.#down(/** @type {PointerEvent} */ (event)));
    listeners.add(overlay, 'pointerup', (event) => this.#up(/** @type {PointerEvent} */ (event)));
    listeners.add(overlay, 'pointercancel', (event) => {
      this.#touches.delete(/** @type {PointerEvent} */ (event).pointerId);
    });
    listeners.add(overlay, 'touchend', (event) => {
      // In case the browser would have clicked as well.
      if (this.#hasJustClicked && event.cancelable) {
        event.preventDefault();
      }
      this.#hasJustClicked = false;
    });
  }

  /** @param {PointerEvent} event */
  #down({ pointerType, pointerId, isPrimary, target, clientX, clientY }) {
    if (pointerType !== 'touch') {
      return;
    }
    this.#hasSecondFinger = !isPrimary;
    const button = /** @type {Element} */ (target).closest('button, label');
    if (button) {
      this.#touches.set(pointerId, { button: /** @type {HTMLElement} */ (button), x: clientX, y: clientY });
    }
  }

  /** @param {PointerEvent} event */
  #up({ pointerId, clientX, clientY, timeStamp }) {
    const touch = this.#touches.get(pointerId);
    this.#touches.delete(pointerId);
    if (!touch || !this.#hasSecondFinger || Math.hypot(clientX - touch.x, clientY - touch.y) > TAP_SLOP) {
      return;
    }
    const { button } = touch;
    const isDouble = button === this.#lastClick?.button && timeStamp - this.#lastClick.atMs < DOUBLE_TAP_MS;
    this.#lastClick = { button, atMs: timeStamp };
    this.#hasJustClicked = true;

    // Another finger may have changed the screen since this one came down, and hidden the button.
    if (button.checkVisibility({ visibilityProperty: true })) {
      button.focus({ preventScroll: true });
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: isDouble ? 2 : 1 }));
    }
  }
}
