// Joins the game's many small files into two packs, since each request costs a round trip.
import { readMinified } from './minify.js';
import { namesIn, readText } from './project.js';

/** Checking a level needs them before the sounds have come. */
const SOUND_NAMES = 'sounds/index.json';

/** `first` is what the first frame of a new game needs. `rest`, the other rooms and the sounds, comes behind play. */
export function makePacks() {
  /** @type {string[]} */
  const [firstRoom, ...otherRooms] = JSON.parse(readText('static/content/levels/index.json'));
  const sounds = folder('sounds', 'static/content/sounds').filter(([path]) => path !== SOUND_NAMES);
  return {
    first: join([
      ...folder('models', 'static/content/models'),
      ...folder('looks', 'static/content/looks'),
      ...folder('ui', 'static/ui').filter(([path]) => /\.(css|html)$/.test(path)),
      ...folder('shaders', 'webgl-renderer/src/main/glsl'),
      [SOUND_NAMES, `static/content/${SOUND_NAMES}`],
      level('index'),
      level(firstRoom),
    ]),
    rest: join([...sounds, ...otherRooms.map(level)]),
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

/** @param {string} id */
function level(id) {
  return [`levels/${id}.json`, `static/content/levels/${id}.json`];
}
