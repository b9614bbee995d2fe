// Finding and making elements. Text from a level reaches the page only through these, and so only as text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) {
    throw new TypeError(`The page has no ${type.name} at ${selector}`);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
export function onClick(selector, action) {
  find(selector, HTMLButtonElement).addEventListener('click', () => action());
}

/**
 * Leaves the same text alone, so that it is neither laid out nor announced again.
 *
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

const notices = { storage: '', action: '' };

/**
 * Shows a message under the page's title, or with '' takes it away. One topic's message leaves the other's standing.
 *
 * @param {string} message
 * @param {keyof typeof notices} topic
 */
export function notify(message, topic = 'action') {
  notices[topic] = message;
  setText(find('#notice', HTMLElement), Object.values(notices).join(' ').trim());
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
