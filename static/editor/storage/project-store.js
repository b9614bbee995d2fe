// Keeps projects through reloads, other tabs and full storage. What cannot be stored is held, and tried again.
import { signal } from '@preact/signals';
import { newId } from '../project/project.js';
import { storedFilesOf } from './database.js';
import { readLeftovers, writeJournal } from './leftovers.js';
import { isReplacement } from './replacement.js';

/** @import { Database, Draft } from './database.js' */
/** @import { Leftover } from './leftovers.js' */

/** @typedef {{id: string, name: string, savedAt: number, isGame: boolean, isStored: boolean}} Listing */

/**
 * @typedef {object} Listeners
 * @property {(id: string) => void} onStored Other tabs are to hear of it.
 * @property {(id: string, copy: string) => void} onForked Another tab changed it too, so this one's became a copy.
 */

export class ProjectStore {
  /** Why the last write failed, until one works. */
  trouble = signal(/** @type {'full' | 'blocked' | null} */ (null));

  /** Whether all that it has been given is stored. */
  isStored = signal(true);

  #database;
  #listeners;
  #tab = newId();

  /** @type {Draft[]} The oldest first. */
  #waiting = [];

  /** @type {Map<string, number>} The revision of each project that this tab's work goes on from. */
  #revisions = new Map();

  /** @type {Promise<void>} */
  #writing = Promise.resolve();

  #forgetLeftovers = () => {};

  /**
   * @param {Database} database
   * @param {Listeners} listeners
   */
  constructor(database, listeners) {
    this.#database = database;
    this.#listeners = listeners;
  }

  /** Takes in what closed tabs and the playground have left. */
  async recover() {
    const { drafts, forget } = readLeftovers();
    for (const leftover of drafts) {
      await this.#takeIn(leftover);
    }
    this.#forgetLeftovers = forget;
    await this.flush();
  }

  /** @param {Draft} draft It is stored by the next `flush`. */
  add(draft) {
    const last = this.#waiting.at(-1);
    const isEdit = last?.id === draft.id && !isReplacement(storedFilesOf(last.files), storedFilesOf(draft.files));
    this.#waiting = [...(isEdit ? this.#waiting.slice(0, -1) : this.#waiting), { ...draft, writer: this.#tab }];
    this.isStored.value = false;
  }

  /** Resolves once all is stored, or has failed to be. */
  flush() {
    this.#writing = this.#writing.then(() => this.#writeAll());
    return this.#writing;
  }

  /** Call as the page goes. Says whether all is safe. */
  writeJournal() {
    const drafts = this.#waiting.map((draft) => {
      return { ...draft, files: storedFilesOf(draft.files), revision: this.#revisions.get(draft.id) ?? 0 };
    });
    const hasAssets = this.#waiting.some(({ files }) => [...files.values()].some((file) => typeof file !== 'string'));
    return writeJournal(this.#tab, drafts) && !hasAssets && !(this.trouble.value && drafts.length > 0);
  }

  /** @param {string} id */
  isWaiting(id) {
    return this.#waiting.some((draft) => draft.id === id);
  }

  /** @returns {Promise<Listing[]>} The newest first. */
  async list() {
    const stored = await this.#database.projects().catch(() => []);
    const listings = [...stored, ...this.#waiting].map(({ id, name, savedAt, files }) => {
      const isGame = [...files].some(([path]) => path === 'game.json');
      return { id, name, savedAt, isGame, isStored: !this.isWaiting(id) };
    });
    return [...new Map(listings.map((each) => [each.id, each])).values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * Call `take` if the tab goes on from what was read. Until then its own work is not taken to follow from that.
   *
   * @param {string} id
   * @returns {Promise<{draft: Draft, take: () => void} | null>}
   */
  async read(id) {
    const waiting = this.#waiting.findLast((draft) => draft.id === id);
    const stored = waiting ? null : await this.#database.project(id).catch(() => null);
    if (!stored) {
      return waiting ? { draft: waiting, take() {} } : null;
    }
    const { name, savedAt, clear, revision } = stored;
    const files = await this.#database.filesOf(id, stored.files);
    return { draft: { id, name, savedAt, clear, files }, take: () => this.#revisions.set(id, revision) };
  }

  /** @param {string} id Its earlier versions, the newest first. */
  async versions(id) {
    const stored = await this.#database.versions(id).catch(() => []);
    const held = this.#waiting.filter((draft) => draft.id === id).slice(0, -1);
    return [
      ...stored.map(({ name, savedAt, files }) => ({ name, savedAt, read: () => this.#database.filesOf(id, files) })),
      ...held.map(({ name, savedAt, files }) => ({ name, savedAt, read: async () => files })),
    ].reverse();
  }

  /** @param {string} id */
  async delete(id) {
    this.#waiting = this.#waiting.filter((draft) => draft.id !== id);
    await this.#writing;
    await this.#database.delete(id).catch((error) => this.trouble.value ?? Promise.reject(error));
    this.#revisions.delete(id);
    await this.flush();
  }

  /** @param {Leftover} leftover */
  async #takeIn({ revision, files, ...draft }) {
    const stored = await this.#database.project(draft.id).catch(() => undefined);
    // A write that was under way as the tab closed may have gone through.
    const own = draft.writer && stored?.writer === draft.writer ? stored : null;
    const isContested = this.#waiting.some(({ id, writer }) => id === draft.id && writer !== draft.writer);
    const id = isContested ? `${draft.id}-${draft.writer}` : draft.id;
    if (!own || own.savedAt <= draft.savedAt) {
      this.#revisions.set(id, own?.revision ?? revision);
      this.#waiting.push({ ...draft, id, files: await this.#database.filesOf(draft.id, files) });
      this.isStored.value = false;
    }
  }

  async #writeAll() {
    try {
      while (this.#waiting.length > 0) {
        await this.#write(this.#waiting[0]);
      }
    } catch (error) {
      this.trouble.value = /** @type {Error} */ (error)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return;
    }
    this.trouble.value = null;
    this.isStored.value = true;
    writeJournal(this.#tab, []);
    this.#forgetLeftovers();
    this.#forgetLeftovers = () => {};
  }

  /** @param {Draft} draft */
  async #write(draft) {
    const { id } = draft;
    const revision = await this.#database.write(draft, this.#revisions.get(id) ?? 0);
    if (revision === null) {
      const copy = newId();
      this.#waiting = this.#waiting.map((each) => (each.id === id ? { ...each, id: copy } : each));
      this.#listeners.onForked(id, copy);
    } else {
      this.#revisions.set(id, revision);
      this.#waiting = this.#waiting.filter((each) => each !== draft);
      this.#listeners.onStored(id);
    }
  }
}
