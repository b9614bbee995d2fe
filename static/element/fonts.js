// Internal: the game's two typefaces. Nothing waits for them: until they come, text is in the system's.

/**
 * Adds them to the document, since a shadow root cannot have fonts of its own. They are fetched as bytes, so that a
 * content security policy needs no `font-src`.
 *
 * @param {Document} page
 * @param {{display: URL, text: URL}} urls
 */
export function loadFonts(page, urls) {
  for (const [family, url] of Object.entries({ 'Orbfall Display': urls.display, 'Orbfall Text': urls.text })) {
    if (![...page.fonts].some((font) => font.family.includes(family))) {
      loadFont(page, family, url).catch(() => {}); // The system's will do.
    }
  }
}

/**
 * @param {Document} page
 * @param {string} family
 * @param {URL} url
 */
async function loadFont(page, family, url) {
  const response = await fetch(url);
  if (response.ok) {
    // One face stands for every weight, so that the browser never thickens it.
    const font = new FontFace(family, await response.arrayBuffer(), { weight: '100 900' });
    page.fonts.add(await font.load());
  }
}
