// The licences of the packages that are bundled into the site's scripts.
import { readText } from './project.js';

/**
 * A comment for the script that has a package. Bundlers keep one that begins so.
 *
 * @param {string} name The package's.
 */
export function licenceComment(name) {
  return `/*! Includes ${name}.\n\n${readText(`node_modules/${name}/LICENSE`)}*/\n`;
}
