// Where the sources are.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

/** @param {string} name From the project's root. */
export function readText(name) {
  return fs.readFileSync(path.join(ROOT, name), 'utf8');
}

/** @param {string} folder From the project's root. */
export function namesIn(folder) {
  return fs
    .readdirSync(path.join(ROOT, folder))
    .filter((name) => !name.startsWith('.'))
    .sort();
}
