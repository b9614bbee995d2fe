// Changes to a game as a whole: its rooms, and the models that they share.
import { formatFile } from '../json/format.js';
import { fieldsOf, freeName, valueAt, walk, withFieldRenamed, withValueAt } from '../json/values.js';
import { addExit } from '../room/placing.js';
import { GAME, LEVEL, definitionOf, schemaAt } from '../schema/schema.js';
import { MANIFEST, Project, newId, slugOf } from './project.js';

/** @import { Place, Room } from './project.js' */

/** A game's own defaults are plainer than what a level is played with, and a second room should not change that. */
const LIKE_A_LEVEL = {
  style: {
    panel: '#fff6e0',
    text: '#2b1f45',
    accent: '#cf2f2a',
    backdrop: '#4a3a78',
    corners: 'round',
    border: 'thick',
  },
  hud: { counters: ['health', 'lives', 'coins', 'weapon', 'wave', 'tools'] },
};

/**
 * Makes a level the first room of a game. Its text stays as it is.
 *
 * @param {Project} project
 */
export function asGame(project) {
  if (project.isGame) {
    return project;
  }
  const room = slugOf(project.name, 'first');
  const file = `rooms/${room}.json`;
  // Games on one site that have the same id share a save.
  const id = `${slugOf(project.name, 'game')}-${newId().slice(0, 4)}`;
  const manifest = {
    format: 'orbfall-game',
    version: 1,
    id,
    title: project.name,
    start: room,
    rooms: { [room]: file },
    ...LIKE_A_LEVEL,
  };
  return new Project(
    new Map([
      [MANIFEST, formatFile(manifest)],
      [file, project.text(project.mainFile)],
    ]),
  );
}

/**
 * @param {Project} project
 * @param {string} text A level.
 * @param {string} name What it is to be called.
 */
export function addRoom(project, text, name) {
  const game = asGame(project);
  const files = [...game.files.keys()].map((file) => file.replace(/^rooms\/|\.json$/g, ''));
  const id = freeName(slugOf(name, 'room'), [...game.rooms.map((room) => room.id), ...files]);
  const file = `rooms/${id}.json`;
  const withFile = game.withFile(file, text).withValue({ file, path: ['name'] }, name);
  return { id, project: withFile.withValue({ file: MANIFEST, path: ['rooms', id] }, file) };
}

/**
 * Takes its exits from the other rooms too.
 *
 * @param {Project} project
 * @param {Room} room
 */
export function removeRoom(project, { id, file }) {
  let game = project.withValue({ file: MANIFEST, path: ['rooms', id] }, undefined);
  if (file !== MANIFEST && game.rooms.every((other) => other.file !== file)) {
    game = game.withFile(file, undefined);
  }
  for (const [former] of Object.entries(fieldsOf(game.manifest.renamed)).filter(([, now]) => now === id)) {
    game = game.withValue({ file: MANIFEST, path: ['renamed', former] }, undefined);
  }
  if (game.manifest.start === id) {
    game = game.withValue({ file: MANIFEST, path: ['start'] }, game.rooms[0]?.id ?? '');
  }
  return changeEachRoom(game, (level) => {
    const exits = pathsOfRoom(level, id).filter((path) => path.at(-1) === 'to');
    return exits.reduceRight((changed, path) => withValueAt(changed, path.slice(0, -1), undefined), level);
  });
}

/**
 * Players' saves follow it, through the game's `renamed`.
 *
 * @param {Project} project
 * @param {string} from
 * @param {string} to
 */
export function renameRoom(project, from, to) {
  const { rooms, start, renamed } = project.manifest;
  const formerIds = Object.entries({ ...fieldsOf(renamed), [from]: to }).filter(([former]) => former !== to);
  const game = project.withValue(
    { file: MANIFEST, path: [] },
    {
      ...project.manifest,
      start: start === from ? to : start,
      rooms: withFieldRenamed(rooms, from, to),
      renamed: Object.fromEntries(formerIds.map(([former, now]) => [former, now === from ? to : now])),
    },
  );
  return changeEachRoom(game, (level) => {
    return pathsOfRoom(level, from).reduce((changed, path) => withValueAt(changed, path, to), level);
  });
}

/**
 * Adds an exit at the east of one room, which leads to another.
 *
 * @param {Project} project
 * @param {Room} from
 * @param {string} to
 */
export function connectRooms(project, from, to) {
  return project.withChange(from, (level) => addExit(level, to));
}

/**
 * Moves one of a room's own models to the game, where every room can place it.
 *
 * @param {Project} project A game.
 * @param {Room} room
 * @param {string} name
 */
export function shareModel(project, room, name) {
  const own = { file: room.file, path: [...room.path, 'models', name] };
  return withShared(project, 'models', name, project.valueAt(own)).withValue(own, undefined);
}

/**
 * @param {Project} project
 * @param {Place} place Where the model is defined.
 * @param {Room[]} rooms Those that can name it.
 * @param {string} to
 */
export function renameModel(project, { file, path }, rooms, to) {
  const from = String(path.at(-1));
  const models = { file, path: path.slice(0, -1) };
  const renamed = project.withValue(models, withFieldRenamed(project.valueAt(models), from, to));
  const scopes = [
    ...rooms.map((room) => ({ place: room, schema: LEVEL })),
    { place: models, schema: { type: 'object', additionalProperties: definitionOf('ModelDefinition') } },
    ...(rooms.length === project.rooms.length ? [{ place: { file: MANIFEST, path: [] }, schema: GAME }] : []),
  ];
  return scopes.reduce((changed, { place, schema }) => {
    const root = changed.valueAt(place);
    const uses = [...walk(root)].filter((each) => {
      return each.value === from && schemaAt(schema, root, each.path)?.definition === 'ModelName';
    });
    return uses.reduce(
      (next, use) => next.withValue({ file: place.file, path: [...place.path, ...use.path] }, to),
      changed,
    );
  }, renamed);
}

/**
 * @param {Project} project A game.
 * @param {string} field One that lists things by name, such as `looks`.
 * @param {string} name
 * @param {unknown} value
 */
export function withShared(project, field, name, value) {
  const { file, path } = project.locate([field]);
  return project.withValue({ file, path: [...path, name] }, value);
}

/**
 * @param {Project} game
 * @param {(level: unknown) => unknown} change
 */
function changeEachRoom(game, change) {
  return game.rooms.reduce((changed, room) => changed.withValue(room, change(changed.valueAt(room))), game);
}

/**
 * The places where a level names a room.
 *
 * @param {unknown} level
 * @param {string} id
 */
function pathsOfRoom(level, id) {
  return [...walk(level)]
    .map(({ path }) => path)
    .filter((path) => valueAt(level, path) === id)
    .filter((path) => {
      const isExit = path.at(-1) === 'to' && path.at(-3) === 'exits';
      return isExit || path.at(-2) === 'modelsFrom' || path.at(-2) === 'nextRooms';
    });
}
