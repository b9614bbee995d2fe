// Joins the game's many small files into a few packs, since each request costs a round trip.
import { readMinified } from './minify.js';
import { namesIn, readText } from './project.js';

/** Checking a level needs them before the sounds have come. */
const SOUND_NAMES = 'sounds/index.json';

/**
 * `first` is what the first frame of a new game needs. `rest`, the other rooms, their figures and the sounds, comes
 * behind play. `editions`, the rooms as earlier releases had them, comes only for a replay.
 */
export function makePacks() {
  /** @type {string[]} */
  const [firstRoom, ...otherRooms] = JSON.parse(readText('static/content/levels/index.json'));
  const sounds = folder('sounds', 'static/content/sounds').filter(([path]) => path !== SOUND_NAMES);
  return {
    first: join([
      ...folder('models', 'static/content/models'),
      ...folder('looks', 'static/content/looks').filter(([path]) => path.endsWith('.json')),
      ...['ui', 'ui/hud', 'ui/screens'].flatMap(markupAndStyles),
      ...folder('shaders', 'webgl-renderer/src/main/glsl'),
      content(SOUND_NAMES),
      level('index'),
      level(firstRoom),
    ]),
    rest: join([
      ...sounds,
      content('races.json'),
      ...laterLooks(),
      ...['ui/hud/later', 'ui/screens/later'].flatMap(markupAndStyles),
      ...otherRooms.map(level),
      content('brawl/boons.json'),
    ]),
    editions: join(namesIn('static/content/editions').flatMap(edition)),
  };
}

/**
 * A pack holds paths and texts by turns, parted by form feeds.
 *
 * @param {string[][]} files Each is its path in the pack, and its source.
 */
function join(files) {
  return files.flatMap(([path, source]) => [path, readMinified(source)]).join('\f');
}

/**
 * @param {string} prefix
 * @param {string} source
 */
function folder(prefix, source) {
  return namesIn(source).map((name) => [`${prefix}/${name}`, `${source}/${name}`]);
}

/** @param {string} name A folder in `static/`. Its scripts are bundled instead. */
function markupAndStyles(name) {
  return folder(name, `static/${name}`).filter(([path]) => /\.(css|html)$/.test(path));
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
function level(id) {
  return content(`levels/${id}.json`);
}

/** @param {string} path Under `static/content/`. */
function content(path) {
  return [path, `static/content/${path}`];
}
