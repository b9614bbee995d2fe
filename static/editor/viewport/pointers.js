// The mouse, a pen and fingers on the picture. One works the tool; two fingers or another button work the camera.

/** @import { Drag, Pointer, Toolbox } from '../tools/toolbox.js' */
/** @import { Pixel } from './camera.js' */

/** In pixels. */
const MOUSE_REACH = 11;
const FINGER_REACH = 22;

const RADIANS_PER_PIXEL = 0.006;
const ZOOM_PER_PIXEL = 0.0012;

/** A trackpad's pinch comes as a wheel with Ctrl, in small steps. */
const PINCH_ZOOM_PER_PIXEL = 0.01;

const PIXELS_PER_LINE = 33;

/** As bits of `buttons`. */
const MIDDLE_BUTTON = 4;
const RIGHT_BUTTON = 2;

export class Pointers {
  /** While Space is held, a drag pans. */
  isPanning = false;

  #toolbox;

  /** @type {Map<number, Pixel>} Those that are down. */
  #pressed = new Map();

  /** @type {Drag | null} */
  #drag = null;

  /** @param {Toolbox} toolbox */
  constructor(toolbox) {
    this.#toolbox = toolbox;
  }

  /**
   * @param {HTMLElement} surface
   * @param {AbortSignal} signal
   */
  listen(surface, signal) {
    surface.addEventListener('pointerdown', (event) => this.#down(surface, event), { signal });
    surface.addEventListener('pointermove', (event) => this.#move(surface, event), { signal });
    surface.addEventListener('pointerup', (event) => this.#up(surface, event), { signal });
    surface.addEventListener('pointercancel', (event) => this.#lose(event), { signal });
    surface.addEventListener('lostpointercapture', (event) => this.#lose(event), { signal });
    surface.addEventListener('pointerleave', () => this.#drag || this.#toolbox.mark({}), { signal });
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    surface.addEventListener('wheel', (event) => this.#wheel(surface, event), { signal, passive: false });
  }

  /** Takes back the drag in hand, and says whether there was one. */
  cancel() {
    const drag = this.#drag;
    this.#drag = null;
    drag?.cancel?.();
    this.#toolbox.mark({});
    return drag !== null;
  }

  /**
   * @param {HTMLElement} surface
   * @param {PointerEvent} event
   */
  #down(surface, event) {
    const pointer = this.#pointerOf(surface, event);
    surface.setPointerCapture(event.pointerId);
    surface.focus({ preventScroll: true });
    this.#pressed.set(event.pointerId, pointer.pixel);
    // The first finger of two was not meant for the tool.
    this.cancel();
    if (this.#pressed.size === 1 && event.button === 0 && !this.isPanning) {
      this.#drag = this.#toolbox.press(pointer);
    }
  }

  /**
   * @param {HTMLElement} surface
   * @param {PointerEvent} event
   */
  #move(surface, event) {
    const { camera } = this.#toolbox;
    const pointer = this.#pointerOf(surface, event);
    const last = this.#pressed.get(event.pointerId);
    if (!last) {
      return this.#toolbox.hover(pointer);
    }
    const before = [...this.#pressed.values()];
    this.#pressed.set(event.pointerId, pointer.pixel);
    const [right, down] = [pointer.pixel.x - last.x, pointer.pixel.y - last.y];
    if (this.#drag) {
      this.#drag.move?.(pointer);
    } else if (before.length === 2) {
      this.#pinch(before, [...this.#pressed.values()]);
    } else if (before.length > 2) {
      camera.orbit(0, (down * RADIANS_PER_PIXEL) / before.length);
    } else if (event.buttons & RIGHT_BUTTON && !event.shiftKey) {
      camera.orbit(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    } else if (this.isPanning || event.buttons & (MIDDLE_BUTTON | RIGHT_BUTTON)) {
      camera.pan(right, down);
    }
  }

  /**
   * @param {HTMLElement} surface
   * @param {PointerEvent} event
   */
  #up(surface, event) {
    const pointer = this.#pointerOf(surface, event);
    const drag = this.#drag;
    this.#pressed.delete(event.pointerId);
    this.#drag = null;
    drag?.end?.(pointer);
    if (event.pointerType === 'touch') {
      this.#toolbox.mark({});
    } else {
      this.#toolbox.hover(pointer);
    }
  }

  /** @param {PointerEvent} event */
  #lose({ pointerId }) {
    if (this.#pressed.delete(pointerId)) {
      this.cancel();
    }
  }

  /**
   * @param {Pixel[]} before
   * @param {Pixel[]} after
   */
  #pinch(before, after) {
    const { camera } = this.#toolbox;
    const [old, now] = [before, after].map(([a, b]) => ({
      middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
      span: Math.max(1, Math.hypot(b.x - a.x, b.y - a.y)),
      angle: Math.atan2(b.y - a.y, b.x - a.x),
    }));
    camera.pan(now.middle.x - old.middle.x, now.middle.y - old.middle.y);
    camera.zoom(old.span / now.span, now.middle);
    camera.orbit(now.angle - old.angle, 0);
  }

  /**
   * @param {HTMLElement} surface
   * @param {WheelEvent} event
   */
  #wheel(surface, event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const rate = event.ctrlKey && Math.abs(pixels) < PIXELS_PER_LINE ? PINCH_ZOOM_PER_PIXEL : ZOOM_PER_PIXEL;
    this.#toolbox.camera.zoom(Math.exp(pixels * rate), pixelOf(surface, event));
  }

  /**
   * @param {HTMLElement} surface
   * @param {PointerEvent} event
   * @returns {Pointer}
   */
  #pointerOf(surface, event) {
    const pixel = pixelOf(surface, event);
    const reach = event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
    return {
      pixel,
      ray: this.#toolbox.camera.rayThrough(pixel),
      reach,
      isAdding: event.shiftKey,
      isFine: event.altKey,
    };
  }
}

/**
 * @param {HTMLElement} surface
 * @param {MouseEvent} event
 */
function pixelOf(surface, { clientX, clientY }) {
  const { left, top } = surface.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
