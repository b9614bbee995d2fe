// Internal: whether this browser can run the game.

const PLEASE_UPDATE =
  'Please update this browser. This game needs WebAssembly with garbage collection and exceptions, ' +
  'as in Chrome and Edge 137, Firefox 131 and Safari 18.4.';

/** Throws if the browser could not compile the game. */
export function requireWebAssembly() {
  if (typeof WebAssembly !== 'object') {
    throw new Error('This game needs WebAssembly, which is turned off in this browser.');
  } else if (!WebAssembly.validate(new Uint8Array(BUILD.probe))) {
    throw new Error(PLEASE_UPDATE);
  }
}

/**
 * Returns the element's class or, in a browser too old to draw even the poster, one that says so in plain text.
 *
 * @param {CustomElementConstructor} element
 */
export function orUpdateNotice(element) {
  if ('adoptedStyleSheets' in document) {
    return element;
  }
  return class extends HTMLElement {
    ready = Promise.reject(new Error(PLEASE_UPDATE));

    connectedCallback() {
      this.ready.catch(() => (this.textContent = PLEASE_UPDATE));
    }
  };
}
