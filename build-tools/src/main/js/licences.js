// The licences of the packages that are bundled into the site's scripts.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/**
 * A comment for the script that has a package. Bundlers keep one that begins so.
 *
 * @param {string} name The package's.
 */
export function licenceComment(name) {
  const places = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const [folder] = places.map((place) => path.join(place, name)).filter((each) => fs.existsSync(each));
  const [file] = fs.readdirSync(folder).filter((each) => /^license(\.md)?$/i.test(each));
  return `/*! Includes ${name}.\n\n${fs.readFileSync(path.join(folder, file), 'utf8')}*/\n`;
}
