// Internal: a link as a file, for one that is too long for a message.

/**
 * A web page with nothing but the link, which a browser opens and the game's "Load a file" reads.
 *
 * @param {string} address
 * @param {{title: string, help: string, language: string}} words A game may have reworded them, so they are added as text.
 */
export function pageWithLink(address, { title, help, language }) {
  const page = document.implementation.createHTMLDocument(title);
  /** @type {(parent: Element, tag: string, attributes: Record<string, string>) => Element} */
  const add = (parent, tag, attributes) => {
    const element = parent.appendChild(page.createElement(tag));
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    return element;
  };
  page.documentElement.lang = language;
  page.head.prepend(add(page.head, 'meta', { charset: 'utf-8' }));
  add(page.head, 'meta', { name: 'viewport', content: 'width=device-width' });
  add(add(page.body, 'h1', {}), 'a', { href: address }).textContent = title;
  add(page.body, 'p', {}).textContent = help;
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
