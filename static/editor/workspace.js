// Which project is open, and its keeping. The page's address says which, so a reload and Back both work.
import { effect, signal, untracked } from '@preact/signals';
import { contentOf } from '../links/link-content.js';
import { decodeLink } from '../links/link-format.js';
import { dataOf } from '../links/link-marker.js';
import { sizeOfChange } from './project/history.js';
import { Project, newId, slugOf } from './project/project.js';
import { EXAMPLES, NEW_ROOM } from './project/templates.js';
import { Database } from './storage/database.js';
import { ProjectStore } from './storage/project-store.js';

/** @import { Editor } from './editor.js' */
/** @import { Library } from './engine/library.js' */
/** @import { Files } from './project/project.js' */
/** @import { Clear } from './storage/database.js' */
/** @import { Notices } from './ui/notices.js' */

/** Gathers the steps of a drag, or the letters of a word, into one write. */
const WRITE_MS = 300;

const RETRY_MS = 5000;

export class Workspace {
  /** Null for an example, a built-in room or a link, which becomes a project at its first edit. */
  id = signal(/** @type {string | null} */ (null));

  clear = signal(/** @type {Clear | undefined} */ (undefined));

  store = new ProjectStore(new Database(), {
    onStored: (id) => this.#otherTabs.postMessage(id),
    onForked: (id, copy) => this.#followFork(id, copy),
  });

  #editor;
  #library;
  #notices;
  #otherTabs = new BroadcastChannel('orbfall-editor');
  #isWriteDue = false;

  /** The project is listed by this for as long as its text is too broken to have one. */
  #name = '';

  /** @type {Files} Those that need no storing: as they were opened, or last given to the store. */
  #kept;

  /**
   * @param {Editor} editor
   * @param {Library} library
   * @param {Notices} notices
   */
  constructor(editor, library, notices) {
    this.#editor = editor;
    this.#library = library;
    this.#notices = notices;
    this.#kept = editor.project.value.files;
  }

  async start() {
    await this.store.recover().catch(() => {}); // The leftovers stay for the next start.
    await this.#openAddress();
    effect(() => {
      const { files } = this.#editor.project.value;
      untracked(() => sizeOfChange(this.#kept, files) > 0 && this.#keep());
    });
    this.#otherTabs.addEventListener('message', ({ data }) => this.#followOtherTab(data));
    addEventListener('hashchange', () => this.#openAddress());
    addEventListener('pagehide', () => this.store.writeJournal());
    addEventListener('beforeunload', (event) => this.store.writeJournal() || event.preventDefault());
    document.addEventListener('visibilitychange', () => {
      // A phone may end a hidden page without another word.
      this.store.writeJournal();
      this.store.flush().then(() => this.#followOtherTab(this.id.value));
    });
    setInterval(() => this.store.trouble.value && this.store.flush(), RETRY_MS);
  }

  /** @param {Record<string, string>} what One of `project`, `example` and `room`. */
  async go(what) {
    history.pushState(null, '', `#${new URLSearchParams(what)}`);
    await this.#openAddress();
  }

  /** @param {Project} project It is stored at once, as there may be no other way back to it. */
  add(project) {
    history.pushState(null, '', '#');
    this.#show(project, null);
    this.#keep();
  }

  /** @param {Clear} clear */
  noteClear(clear) {
    this.clear.value = clear;
    if (this.id.value !== null) {
      this.#keep();
    }
  }

  /** @param {string} id */
  async delete(id) {
    if (id === this.id.value) {
      history.replaceState(null, '', '#example=new');
      this.#show(Project.ofText(NEW_ROOM), null);
    }
    await this.store.delete(id);
  }

  /** @param {string} json A level, a game or a replay. */
  projectIn(json) {
    const { kind, text } = contentOf(json);
    return kind === 'room' ? this.#builtInRoom(text) : projectOfText(text);
  }

  async #openAddress() {
    const { hash } = location;
    try {
      const open = await this.#find(hash);
      if (location.hash === hash) {
        open();
      }
    } catch (error) {
      this.#notices.fail(/** @type {Error} */ (error).message);
      if (this.#editor.openings.value === 0) {
        this.#show(Project.ofText(NEW_ROOM), null);
      }
    }
  }

  /**
   * Resolves to what opens it. With nothing in the address, that is the project that was last worked on.
   *
   * @param {string} hash
   * @returns {Promise<() => void>}
   */
  async #find(hash) {
    const data = dataOf(hash);
    const { project, example, room } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
    const id = project ?? (data === null && !example && !room ? (await this.store.list())[0]?.id : undefined);
    if (id === undefined) {
      const text = EXAMPLES.find(({ name }) => name === example)?.text ?? NEW_ROOM;
      const linked = data === null ? null : this.projectIn(await decodeLink(data));
      const found = linked ?? (room ? this.#builtInRoom(room) : projectOfText(text));
      return () => {
        this.#show(found, null);
        if (linked) {
          this.#notices.tell('This is a copy of what the link holds, for you to remix. Your own are under Projects.');
        }
      };
    }
    const stored = await this.store.read(id);
    if (!stored) {
      throw new Error('That project is not in this browser. To send one to someone, use Share.');
    }
    return () => {
      stored.take();
      this.#show(new Project(stored.draft.files), id, stored.draft.clear);
      this.#name = stored.draft.name;
    };
  }

  /** @param {string} id */
  #builtInRoom(id) {
    const text = this.#library.roomText(id);
    if (text === undefined) {
      throw new Error(`There is no built-in room called “${id}”.`);
    }
    return Project.ofText(text, `${id}.json`);
  }

  /**
   * @param {Project} project
   * @param {string | null} id
   * @param {Clear} [clear]
   */
  #show(project, id, clear) {
    this.#kept = project.files;
    this.#name = project.name;
    this.clear.value = clear;
    this.#setId(id);
    this.#editor.open(project);
  }

  /** @param {string | null} id */
  #setId(id) {
    this.id.value = id;
    if (id !== null) {
      history.replaceState(null, '', `#${new URLSearchParams({ project: id })}`);
    }
  }

  #keep() {
    const project = this.#editor.project.value;
    const { files } = project;
    this.#name = project.tree(project.mainFile)?.value?.format ? project.name : this.#name;
    if (this.id.value === null) {
      this.#setId(newId());
      // Without this, a browser that is short of space may clear the site's storage.
      navigator.storage?.persist?.().catch(() => {});
    }
    this.#kept = files;
    this.store.add({
      id: String(this.id.value),
      name: this.#name,
      savedAt: Date.now(),
      files,
      clear: this.clear.value,
    });
    if (!this.#isWriteDue) {
      this.#isWriteDue = true;
      setTimeout(() => {
        this.#isWriteDue = false;
        this.store.flush();
      }, WRITE_MS);
    }
  }

  /** @param {string | null} id A project that may have changed. */
  async #followOtherTab(id) {
    const before = this.#editor.project.value;
    const stored = id !== null && id === this.id.value && !this.store.isWaiting(id) && (await this.store.read(id));
    if (!stored || before !== this.#editor.project.value) {
      return;
    }
    stored.take();
    this.clear.value = stored.draft.clear;
    this.#name = stored.draft.name;
    const files = new Map([...stored.draft.files].map(([path, file]) => [path, sameAsset(before, path, file)]));
    if (sizeOfChange(before.files, files) > 0) {
      this.#kept = files;
      this.#editor.change(new Project(files, before));
    }
  }

  /**
   * @param {string} id
   * @param {string} copy
   */
  #followFork(id, copy) {
    if (this.id.value === id) {
      this.#setId(copy);
    }
    this.#notices.tell('Two tabs changed one project at once. Both are kept, and Projects lists them.');
  }
}

/** @param {string} text */
function projectOfText(text) {
  const lines = text.replace(/\r\n?/g, '\n');
  return Project.ofText(lines, `${slugOf(Project.ofText(lines).name, 'level')}.json`);
}

/**
 * An asset that has been read again is the one that the project has.
 *
 * @param {Project} project
 * @param {string} path
 * @param {string | import('./project/project.js').Asset} file
 */
function sameAsset(project, path, file) {
  const known = project.files.get(path);
  return typeof known === 'object' && typeof file === 'object' && known.id === file.id ? known : file;
}
