// The licences of the packages that are bundled into the site's scripts.
import { namesIn, readText } from './project.js';

/**
 * A comment for the script that has a package. Bundlers keep one that begins so.
 *
 * @param {string} name The package's.
 */
export function licenceComment(name) {
  const folder = `node_modules/${name}`;
  const file = namesIn(folder).find((each) => /^license(\.md)?$/i.test(each));
  return `/*! Includes ${name}.\n\n${readText(`${folder}/${file}`)}*/\n`;
}
