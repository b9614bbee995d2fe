// Joins the game's many small files into a few packs, since each request costs a round trip.
import { partLooks } from './first-looks.js';
import { readMinified } from './minify.js';
import { namesIn, readText } from './project.js';
import { partWalkthroughs } from './walkthroughs.js';

/** Checking a level needs them before the sounds have come. */
const SOUND_NAMES = 'sounds/index.json';

/** The markup and styles of the replay viewer and of a race under way, which come with their Java. */
const EXTRAS_UI = /\/(viewer|racing|race-hud)\.(css|html)$/;

/**
 * `first` is what the first frame of a new game needs. `figures`, the other built-in figures and themes, and `rest`,
 * the other rooms, their own figures and the sounds, come behind play. `extras`, Brawl's content, comes with its
 * code. `editions`, the rooms as earlier releases had them, comes only for a replay, and `walkthroughs` only for
 * "Show me". A custom game has `library` in place of them all.
 */
export function makePacks() {
  const { start: firstRoom, rooms } = readAdventure();
  const otherRooms = Object.keys(rooms).filter((id) => id !== firstRoom);
  const sounds = folder('sounds', 'static/content/sounds').filter(([path]) => path !== SOUND_NAMES);
  const looks = partLooks(firstRoom);
  const game = partAdventure();
  const laterUi = ['ui/hud/later', 'ui/screens/later'].flatMap(markupAndStyles);
  const packs = {
    first: join([
      ...folder('models', 'static/content/models'),
      ...looks.first,
      ...['ui', 'ui/hud', 'ui/screens'].flatMap(markupAndStyles),
      ...folder('shaders', 'webgl-renderer/src/main/glsl'),
      content(SOUND_NAMES),
      content('roles.json'),
      room(firstRoom),
      ['game.json', game.first],
    ]),
    figures: join(looks.others),
    rest: join([
      ...sounds,
      content('races.json'),
      ['game-later.json', game.later],
      ...laterLooks(),
      ...laterUi.filter(([path]) => !EXTRAS_UI.test(path)),
      ...otherRooms.filter((id) => !isArena(id)).map(room),
    ]),
    extras: join([
      ...otherRooms.filter(isArena).map(level),
      content('brawl/boons.json'),
      ...laterUi.filter(([path]) => EXTRAS_UI.test(path)),
    ]),
    editions: join(namesIn('static/content/editions').flatMap(edition)),
  };
  const walkthroughs = Object.keys(rooms)
    .filter((id) => !isArena(id))
    .map(walkthroughsOf);
  return { ...packs, walkthroughs: join(walkthroughs), library: withoutRooms(Object.values(packs).join('\f')) };
}

/** @returns {{start: string, rooms: Record<string, string>, words: object}} The adventure's game file. */
export function readAdventure() {
  return JSON.parse(readMinified('static/content/game.json'));
}

/** The adventure's game file, less what only the later screens show, and that part by itself. */
function partAdventure() {
  const { map, credits, endings = [], ...others } = JSON.parse(readMinified('static/content/game.json'));
  const rules = endings.map((/** @type {{id: string, if?: object}} */ ending) => ({ id: ending.id, if: ending.if }));
  const words = endings.map((/** @type {object} */ ending) => ({ ...ending, if: undefined }));
  return {
    first: JSON.stringify({ ...others, endings: rules }),
    later: JSON.stringify({ map, credits, endings: words }),
  };
}

/**
 * A pack holds paths and texts by turns, parted by form feeds.
 *
 * @param {string[][]} files Each is its path in the pack, and its text.
 */
function join(files) {
  return files.flat().join('\f');
}

/** @param {string} pack */
function withoutRooms(pack) {
  const parts = pack.split('\f');
  const files = parts.flatMap((path, index) => (index % 2 === 0 ? [[path, parts[index + 1]]] : []));
  return join(files.filter(([path]) => !/(^|\/)levels\//.test(path)));
}

/**
 * @param {string} prefix
 * @param {string} source
 * @param {RegExp} [wanted]
 */
function folder(prefix, source, wanted = /./) {
  const names = namesIn(source).filter((name) => wanted.test(name));
  return names.map((name) => [`${prefix}/${name}`, readMinified(`${source}/${name}`)]);
}

/** @param {string} name A folder in `static/`. Its scripts are bundled instead. */
function markupAndStyles(name) {
  return folder(name, `static/${name}`, /\.(css|html)$/);
}

/** @param {string} id A room's. */
function isArena(id) {
  return id.startsWith('brawl-');
}

function laterLooks() {
  const files = Object.keys(JSON.parse(readText('static/content/looks/index.json')));
  return files.map((name) => content(`looks/later/${name}.json`));
}

/** @param {string} number */
function edition(number) {
  /** @type {string[]} */
  const changed = JSON.parse(readText(`static/content/editions/${number}/index.json`));
  return ['index.json', ...changed].map((path) => content(`editions/${number}/${path}`));
}

/** @param {string} id */
function room(id) {
  const [path, text] = level(id);
  return [path, partWalkthroughs(text).room];
}

/** @param {string} id */
function walkthroughsOf(id) {
  const [, text] = level(id);
  return [`walkthroughs/${id}.json`, partWalkthroughs(text).walkthroughs];
}

/** @param {string} id */
function level(id) {
  return content(`levels/${id}.json`);
}

/** @param {string} path Under `static/content/`. */
function content(path) {
  return [path, readMinified(`static/content/${path}`)];
}
