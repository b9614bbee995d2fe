// The project that is open, what is selected in it, and every way of changing it.
import { batch, computed, signal } from '@preact/signals';
import { describePath, fieldsOf, isObject } from './json/values.js';
import { History } from './project/history.js';
import { Project } from './project/project.js';
import { Models } from './room/models.js';
import { Terrain } from './room/terrain.js';
import { thingsIn } from './room/things.js';
import { wiresAmong } from './room/wires.js';
import { Names } from './schema/names.js';

/** @import { Path } from './json/parse.js' */
/** @import { Fields } from './json/values.js' */
/** @import { Files, Place } from './project/project.js' */
/** @import { Tile } from './room/geometry.js' */
/** @import { BuiltIns } from './room/models.js' */

/**
 * What Undo brings back.
 *
 * @typedef {object} Snapshot
 * @property {Files} files
 * @property {string} roomId
 * @property {string[]} selection
 * @property {Tile} origin
 */

/**
 * What an edit of a room may say of itself.
 *
 * @typedef {{select?: Path[], shift?: Tile}} Outcome `shift` is how far all of the room has moved east and south.
 */

/** @typedef {(level: Fields) => Outcome | void} RoomEdit It changes a draft of the level in place. */

export class Editor {
  project = signal(Project.ofText(''));
  roomId = signal('');

  /** The keys of things. */
  selection = signal(/** @type {string[]} */ ([]));

  /** The name of a model that the Inspector shows while nothing is selected. */
  inspectedModel = signal(/** @type {string | null} */ (null));

  /** How far the room's contents have been moved to make way for new ground. The camera follows it. */
  origin = signal(/** @type {Tile} */ ([0, 0]));

  /** Goes up as another project is opened. */
  openings = signal(0);

  canUndo = signal(false);
  canRedo = signal(false);

  room = computed(() => {
    const { rooms } = this.project.value;
    return rooms.find(({ id }) => id === this.roomId.value) ?? rooms.at(0);
  });

  /** Null while the room's text is not JSON, or there is no room. */
  level = computed(() => {
    const level = this.room.value && this.project.value.valueAt(this.room.value);
    return isObject(level) ? level : null;
  });

  models = computed(() => new Models(this.builtIns, this.project.value, this.room.value));
  terrain = computed(() => new Terrain(fieldsOf(this.level.value)));
  names = computed(() => new Names(this.project.value, fieldsOf(this.level.value), this.models.value));

  things = computed(() => {
    const things = this.level.value ? thingsIn(this.level.value, this.models.value) : [];
    return [...things, ...wiresAmong(things)];
  });

  selected = computed(() => {
    const keys = new Set(this.selection.value);
    return this.things.value.filter(({ key }) => keys.has(key));
  });

  /** @type {History<Snapshot>} */
  #history = new History();

  /** @param {BuiltIns} builtIns */
  constructor(builtIns) {
    this.builtIns = builtIns;
  }

  /** @param {Project} project */
  open(project) {
    this.#history = new History();
    batch(() => {
      this.project.value = project;
      this.showRoom(String(project.manifest.start ?? ''));
      this.openings.value++;
      this.#showHistory();
    });
  }

  /** @param {string} id */
  showRoom(id) {
    batch(() => {
      this.roomId.value = id;
      this.select([]);
    });
  }

  /** @param {string[]} keys */
  select(keys) {
    batch(() => {
      this.selection.value = keys;
      this.inspectedModel.value = null;
    });
  }

  /** @param {string} name */
  inspectModel(name) {
    batch(() => {
      this.select([]);
      this.inspectedModel.value = name;
    });
  }

  /**
   * @param {Project} project
   * @param {object} [options]
   * @param {unknown} [options.group] Changes in a row that have the same one are undone together.
   * @param {() => void} [options.andThen] Selects or shows what goes with the change, so that Redo does too.
   */
  change(project, { group, andThen } = {}) {
    const before = this.#snapshot();
    batch(() => {
      this.project.value = project;
      andThen?.();
      this.#history.record(before, this.#snapshot(), group);
      this.#showHistory();
    });
  }

  /**
   * @param {Place} place
   * @param {unknown} value Undefined removes what is there.
   * @param {unknown} [group]
   */
  set(place, value, group) {
    this.change(this.project.value.withValue(place, value), { group });
  }

  /** @param {RoomEdit} edit */
  editRoom(edit) {
    this.beginDrag().apply(edit);
  }

  /** For an edit that follows the pointer. Each `apply` starts from the room as it is now, and all are one step. */
  beginDrag() {
    const { project, room, origin, selection } = this;
    const [base, place, [east, south], selected] = [project.value, room.value, origin.value, selection.value];
    const drag = {
      apply: (/** @type {RoomEdit} */ edit) => {
        /** @type {Outcome} */
        let outcome = {};
        const edited = place ? base.withChange(place, (level) => (outcome = edit(level) ?? {})) : base;
        const andThen = () => {
          const [shiftX, shiftZ] = outcome.shift ?? [0, 0];
          origin.value = [east + shiftX, south + shiftZ];
          selection.value = outcome.select?.map(describePath) ?? selected;
        };
        this.change(edited, { group: drag, andThen });
      },
      cancel: () => drag.apply(() => {}),
    };
    return drag;
  }

  undo() {
    this.#restore(this.#history.undo());
  }

  redo() {
    this.#restore(this.#history.redo());
  }

  /** @returns {Snapshot} */
  #snapshot() {
    const { project, room, selection, origin } = this;
    return {
      files: project.value.files,
      roomId: room.value?.id ?? '',
      selection: selection.value,
      origin: origin.value,
    };
  }

  /** @param {Snapshot | undefined} snapshot */
  #restore(snapshot) {
    batch(() => {
      if (snapshot) {
        this.project.value = new Project(snapshot.files, this.project.value);
        this.roomId.value = snapshot.roomId;
        this.selection.value = snapshot.selection;
        this.origin.value = snapshot.origin;
      }
      this.#showHistory();
    });
  }

  #showHistory() {
    this.canUndo.value = this.#history.canUndo;
    this.canRedo.value = this.#history.canRedo;
  }
}
