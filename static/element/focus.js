// Internal: when the element takes the keyboard from the page.

export class Focus {
  #element;
  #isHeld = false;

  /** @type {Event | null} The last event that told of the focus leaving. */
  #departure = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.addEventListener('focusin', () => (this.#isHeld = true));
    for (const type of /** @type {const} */ (['blur', 'focusout'])) {
      element.addEventListener(type, (event) => this.#left(event), { capture: true });
    }
  }

  /** Takes it, unless the user is typing in a field, or is moving it away at this moment and would be trapped. */
  take() {
    const isLeaving = this.#departure !== null && this.#departure.eventPhase !== Event.NONE;
    if (!isLeaving && !this.#element.matches(':focus-within') && !isTyping(this.#element.ownerDocument)) {
      this.#element.focus({ preventScroll: true });
    }
  }

  /** Takes it for a game that a click or a key has just set running. */
  takeIfAsked() {
    if (navigator.userActivation?.isActive && !this.#element.hasAttribute('manual')) {
      this.take();
    }
  }

  /** Call after a move within the page, which takes the focus away with no event in most browsers. */
  restore() {
    if (this.#isHeld) {
      this.take();
    }
  }

  /** Call when the element has left the page for good. */
  forget() {
    this.#isHeld = false;
  }

  /** @param {FocusEvent} event */
  #left(event) {
    this.#isHeld = event.relatedTarget === this.#element;
    this.#departure = event;
  }
}

/**
 * @param {Document | ShadowRoot} root
 * @returns {boolean}
 */
function isTyping({ activeElement }) {
  if (activeElement?.shadowRoot?.activeElement) {
    return isTyping(activeElement.shadowRoot);
  }
  return activeElement?.matches(':read-write') ?? false;
}
