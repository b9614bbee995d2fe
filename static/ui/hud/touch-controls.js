// Internal: the touch controls: the buttons, and a stick that appears under any finger that is on no button.
import { part, setOn } from './dom.js';

/** @import { Listeners } from '../../element/host.js' */

/** CSS pixels from the stick's middle to full tilt. A finger that goes farther drags the stick along. */
const REACH = 44;

/** It acts for as long as it is held, and not once when it is pressed. */
const CONTINUOUS_CONTROL = 'shield';

/** @typedef {{button: Element, control: string}} Press */

/** TouchControls.java describes the same object. */
export class TouchControls {
  #game;
  #stick;

  /** @type {Map<number, Press>} What that each pointer is holding. */
  #presses = new Map();

  /** @type {number | null} */
  #stickPointer = null;

  #middle = { x: 0, y: 0 };

  /** @type {(control: string, isDown: boolean) => void} */
  #onButton = () => {};

  /** @type {(east: number, south: number) => void} At full tilt at a length of 1. */
  #onTilt = () => {};

  #onFinger = () => {};

  /**
   * @param {HTMLElement} game The element, which takes the focus.
   * @param {HTMLElement} overlay
   * @param {Listeners} listeners
   */
  constructor(game, overlay, listeners) {
    this.#game = game;
    this.#stick = part(overlay, 'stick');
    listeners.add(overlay, 'pointerdown', (event) => this.#down(/** @type {PointerEvent} */ (event)));
    listeners.add(overlay, 'pointermove', (event) => this.#move(/** @type {PointerEvent} */ (event)));
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture']) {
      listeners.add(overlay, type, (event) => this.#release(/** @type {PointerEvent} */ (event).pointerId));
    }
    // A long press on a menu would otherwise bring up the browser's own.
    listeners.add(overlay, 'contextmenu', (event) => {
      if (overlay.dataset.device === 'touch') {
        event.preventDefault();
      }
    });
  }

  /**
   * @param {(control: string, isDown: boolean) => void} onButton
   * @param {(east: number, south: number) => void} onTilt
   * @param {() => void} onFinger
   */
  listen(onButton, onTilt, onFinger) {
    this.#onButton = onButton;
    this.#onTilt = onTilt;
    this.#onFinger = onFinger;
  }

  /** Call when the screen changes, so that a press on one does nothing on the next. */
  cancelPresses() {
    for (const [pointer, { control }] of this.#presses) {
      if (control !== CONTINUOUS_CONTROL) {
        this.#release(pointer);
      }
    }
  }

  releaseAll() {
    this.#presses.forEach((_, pointer) => this.#release(pointer));
    if (this.#stickPointer !== null) {
      this.#release(this.#stickPointer);
    }
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const isFinger = event.pointerType !== 'mouse';
    if (isFinger) {
      this.#onFinger();
    }
    // No other finger is down, whatever release may have gone unreported.
    if (event.isPrimary && event.pointerType === 'touch') {
      this.releaseAll();
    }
    const target = /** @type {Element} */ (event.target);
    if (!target.closest('.hud') || target.closest('button')) {
      return;
    }
    // A finger that is held down gives no click, and so no focus.
    this.#game.focus({ preventScroll: true });
    const button = target.closest('[data-touch]');
    const control = button?.getAttribute('data-touch');
    if (button && control) {
      this.#press(event, { button, control });
    } else if (isFinger && this.#stickPointer === null && target.matches('.hud')) {
      this.#stickPointer = event.pointerId;
      this.#middle = this.#locate(event);
      setOn(this.#stick, true);
      this.#move(event);
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {Press} press
   */
  #press(event, press) {
    // A mouse's other buttons are for the browser.
    if (event.button !== 0) {
      return;
    }
    try {
      // So that the release comes here, wherever the pointer is by then.
      press.button.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has gone already.
    }
    this.#presses.set(event.pointerId, press);
    this.#setDown(press, true);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerId !== this.#stickPointer) {
      return;
    }
    const finger = this.#locate(event);
    const east = finger.x - this.#middle.x;
    const south = finger.y - this.#middle.y;
    const withinReach = Math.min(1, REACH / Math.hypot(east, south));
    const tilt = { x: east * withinReach, y: south * withinReach };
    this.#middle = { x: finger.x - tilt.x, y: finger.y - tilt.y };
    this.#onTilt(tilt.x / REACH, tilt.y / REACH);

    const { style } = this.#stick;
    style.setProperty('--middle-x', `${this.#middle.x}px`);
    style.setProperty('--middle-y', `${this.#middle.y}px`);
    style.setProperty('--tilt', `${tilt.x}px, ${tilt.y}px`);
  }

  /**
   * In the HUD's own pixels. An event's offsets allow for the page's transforms, but not for its CSS zoom.
   *
   * @param {PointerEvent} event
   */
  #locate({ offsetX, offsetY }) {
    const zoom = this.#stick.currentCSSZoom || 1;
    return { x: offsetX / zoom, y: offsetY / zoom };
  }

  /** @param {number} pointer */
  #release(pointer) {
    const press = this.#presses.get(pointer);
    if (press) {
      this.#presses.delete(pointer);
      this.#setDown(press, false);
      // A control is held for as long as any finger is on it.
      this.#presses.forEach((held) => this.#setDown(held, true));
    } else if (pointer === this.#stickPointer) {
      this.#stickPointer = null;
      setOn(this.#stick, false);
      this.#onTilt(0, 0);
    }
  }

  /**
   * @param {Press} press
   * @param {boolean} isDown
   */
  #setDown({ button, control }, isDown) {
    button.classList.toggle('down', isDown);
    this.#onButton(control, isDown);
  }
}
