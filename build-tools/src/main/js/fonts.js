// The typefaces, in the Latin subsets that their Fontsource packages hold.
import fs from 'node:fs';

/** @typedef {{name: string, id: string, weight: number}} Font */

export const FONTS = {
  display: { name: 'Lilita One', id: 'lilita-one', weight: 400 },
  text: { name: 'Fredoka', id: 'fredoka', weight: 500 },
};

/** @param {Font} font */
export function readFont({ id, weight }) {
  return readPackageFile(id, `files/${id}-latin-${weight}-normal.woff2`);
}

/** The Open Font License must go wherever the fonts do. */
export function fontLicences() {
  return Object.values(FONTS)
    .map(({ name, id }) => `${name}\n\n${readPackageFile(id, 'LICENSE')}`)
    .join('\n\n');
}

/**
 * @param {string} id
 * @param {string} name
 */
function readPackageFile(id, name) {
  return fs.readFileSync(new URL(import.meta.resolve(`@fontsource/${id}/${name}`)));
}
