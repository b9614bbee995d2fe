// Projects, their earlier versions and their art and sound, in IndexedDB. Each method is one transaction.
import { openDB } from 'idb';
import { isReplacement } from './replacement.js';

/** @import { IDBPDatabase, IDBPObjectStore } from 'idb' */
/** @import { Asset, Files } from '../project/project.js' */

/** @typedef {{replay: string, ticks: number}} Clear The run in which a project's maker last finished it. */

/**
 * A project as it is to be kept.
 *
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {number} savedAt As `Date.now()` gives it.
 * @property {Files} files
 * @property {Clear} [clear]
 * @property {string} [writer] The tab that it comes from.
 */

/** @typedef {[string, string | {asset: string}][]} StoredFiles An asset is there by its id. */

/**
 * @typedef {Omit<Draft, 'files'> & {files: StoredFiles, revision: number, versionedAt: number}} Stored Its revision
 *   goes up with each write, and `versionedAt` is when it last left an earlier version.
 */

/** A project that is being worked on leaves an earlier version this often. */
const VERSION_MS = 2 * 60 * 1000;

/** Past so many for a project, those that lie closest together in time are thinned out. */
export const MOST_VERSIONS = 200;

const STORES = ['projects', 'versions', 'assets'];

export class Database {
  /** @type {Promise<IDBPDatabase> | null} */
  #connection = null;

  /** @returns {Promise<Stored[]>} */
  async projects() {
    return (await this.#open()).getAll('projects');
  }

  /**
   * @param {string} id
   * @returns {Promise<Stored | undefined>}
   */
  async project(id) {
    return (await this.#open()).get('projects', id);
  }

  /**
   * The oldest first.
   *
   * @param {string} id
   * @returns {Promise<Stored[]>}
   */
  async versions(id) {
    return (await this.#open()).getAll('versions', keysOf(id));
  }

  /**
   * Reads the assets that some of a project's stored files stand for.
   *
   * @param {string} id
   * @param {StoredFiles} files
   * @returns {Promise<Files>}
   */
  async filesOf(id, files) {
    /** @type {Map<string, string | Asset>} */
    const read = new Map();
    for (const [path, content] of files) {
      const whole =
        typeof content === 'string' ? content : await (await this.#open()).get('assets', [id, content.asset]);
      if (whole !== undefined) {
        read.set(path, whole);
      }
    }
    return read;
  }

  /**
   * Resolves to the project's revision, or to null if another tab has changed it, in which case nothing is written.
   *
   * @param {Draft} draft
   * @param {number} revision The one that the draft was made from; 0 for a new project.
   * @returns {Promise<number | null>}
   */
  async write(draft, revision) {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite');
    const [projects, versions, assets] = STORES.map((name) => transaction.objectStore(name));
    const put = async () => {
      /** @type {Stored | undefined} */
      const old = await projects.get(draft.id);
      const files = storedFilesOf(draft.files);
      if (old && old.revision !== revision) {
        return JSON.stringify(old.files) === JSON.stringify(files) ? old.revision : null;
      }
      const isDue = old && (draft.savedAt - old.versionedAt > VERSION_MS || isReplacement(old.files, files));
      if (isDue) {
        await addVersion(versions, old);
      }
      await addAssets(assets, draft);
      const versionedAt = old && !isDue ? old.versionedAt : draft.savedAt;
      await projects.put({ ...draft, files, revision: revision + 1, versionedAt });
      return revision + 1;
    };
    const whole = put().catch((error) => {
      // A transaction that has failed by itself is over already, and refuses this.
      Promise.resolve()
        .then(() => transaction.abort())
        .catch(() => {});
      throw error;
    });
    const [written] = await Promise.all([whole, transaction.done]);
    return written;
  }

  /** @param {string} id */
  async delete(id) {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite');
    const [projects, versions, assets] = STORES.map((name) => transaction.objectStore(name));
    await Promise.all([projects.delete(id), versions.delete(keysOf(id)), assets.delete(keysOf(id)), transaction.done]);
  }

  /** After a failure, or once the browser has closed it, the next call tries again. */
  async #open() {
    try {
      return await (this.#connection ??= openDB('orbfall-editor', 1, {
        upgrade(database) {
          database.createObjectStore('projects', { keyPath: 'id' });
          database.createObjectStore('versions', { keyPath: ['id', 'savedAt', 'revision'] });
          database.createObjectStore('assets');
        },
        terminated: () => (this.#connection = null),
      }));
    } catch (error) {
      this.#connection = null;
      throw error;
    }
  }
}

/**
 * @param {Files} files
 * @returns {StoredFiles}
 */
export function storedFilesOf(files) {
  return [...files].map(([path, content]) => [path, typeof content === 'string' ? content : { asset: content.id }]);
}

/** @param {string} id All the keys that begin with it. A list sorts after every number and text. */
function keysOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

/**
 * @param {IDBPObjectStore<unknown, string[], string, 'readwrite'>} versions
 * @param {Stored} project
 */
async function addVersion(versions, project) {
  await versions.put({ ...project, clear: undefined });
  const keys = /** @type {[string, number, number][]} */ (await versions.getAllKeys(keysOf(project.id)));
  if (keys.length > MOST_VERSIONS) {
    // Never the first, and never one of the latest half.
    const older = keys.slice(1, MOST_VERSIONS / 2);
    const gaps = older.map((_, index) => keys[index + 2][1] - keys[index][1]);
    await versions.delete(older[gaps.indexOf(Math.min(...gaps))]);
  }
}

/**
 * @param {IDBPObjectStore<unknown, string[], string, 'readwrite'>} assets
 * @param {Draft} draft
 */
async function addAssets(assets, { id, files }) {
  const stored = new Set((await assets.getAllKeys(keysOf(id))).map((key) => /** @type {string[]} */ (key)[1]));
  for (const content of files.values()) {
    if (typeof content !== 'string' && !stored.has(content.id)) {
      await assets.put(content, [id, content.id]);
    }
  }
}
