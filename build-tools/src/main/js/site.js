// The files of the static site, gathered in memory.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';

/** @param {string | Uint8Array} content */
export function hashOf(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

export class Site {
  /** @type {Record<string, Uint8Array>} */
  #files = {};

  /** @type {Set<string>} */
  #forCustomGames = new Set();

  /**
   * Adds a file whose name is public, and so the same in every build.
   *
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  addEntryPoint(name, content) {
    this.#files[name] = Buffer.from(content);
  }

  /**
   * Adds a file under a name that changes with its content, so that no cache can mix two builds. Returns that name.
   *
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  addAsset(name, content) {
    const { name: stem, ext } = path.parse(name);
    const hashed = `assets/${stem}-${hashOf(content)}${ext}`;
    this.#files[hashed] = Buffer.from(content);
    return hashed;
  }

  /**
   * The same, for a file that the adventure never asks for.
   *
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  addCustomGameAsset(name, content) {
    const hashed = this.addAsset(name, content);
    this.#forCustomGames.add(hashed);
    return hashed;
  }

  /** The names of the assets that have been added so far, and that the adventure may ask for. */
  assets() {
    return Object.keys(this.#files).filter((name) => name.startsWith('assets/') && !this.#forCustomGames.has(name));
  }

  /** @param {string} address A file's name, with or without a query. */
  content(address) {
    return this.#files[address.split('?')[0]];
  }

  /** @param {string} folder Whatever it held before is removed. */
  writeFolder(folder) {
    fs.rmSync(folder, { recursive: true, force: true });
    for (const [name, content] of Object.entries(this.#files)) {
      const file = path.join(folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
    }
  }

  /** @param {string} file */
  writeZip(file) {
    fs.writeFileSync(file, zipSync(this.#files));
  }
}
