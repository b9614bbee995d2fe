// Internal: the page's side of a game other than the adventure: its files, and what is made of them.
import { GameSounds } from '../audio/custom/game-sounds.js';
import { Presentation } from '../ui/custom/presentation.js';

/** @import { Manifest } from '../ui/manifest.js' */
/** @import { NamedLook } from '../gltf/load-figures.js' */
/** @import { GltfRenderer } from '../gltf/renderer.js' */
/** @import { LaterDownloads } from './later-downloads.js' */
/** @import { Frame } from './frame.js' */
/** @import { GameFiles } from './game-files.js' */
/** @import { Host } from './host.js' */

/** It lasts as long as its game is the element's. Each game has its own, with its own host and its own Java objects. */
export class CustomGame {
  /** @type {GltfRenderer | undefined} */
  #gltf;

  /**
   * @param {GameFiles} files
   * @param {Manifest & Record<string, any>} manifest Its game.json as it was written, which the Java reader has accepted.
   * @param {(path: string) => Promise<any>} json Parses one of its files as that reader does, comments and all.
   * @param {LaterDownloads} downloads
   * @param {AbortSignal} signal Aborts when the game is refused, replaced or removed.
   */
  constructor(files, manifest, json, downloads, signal) {
    this.files = files;
    this.manifest = manifest;
    this.json = json;
    this.downloads = downloads;
    this.signal = signal;
    this.presentation = new Presentation(manifest);
    this.sounds = new GameSounds(this);
  }

  /** @param {string} id Resolves to that room's level, as it was written. */
  async room(id) {
    const room = this.manifest.rooms[id];
    return typeof room === 'string' ? this.json(room) : room;
  }

  /** @param {NamedLook[]} looks */
  async loadGltf(looks) {
    if (looks.length > 0) {
      const { GltfRenderer } = await this.downloads.importGltf();
      this.#gltf = await GltfRenderer.load(looks, this.files, this.signal);
    }
  }

  /** Makes ready what must be there at the first tick. Another game may still be running, so it shows nothing. */
  async prepare() {
    await Promise.all([this.presentation.load(this), this.sounds.load(this)]);
  }

  /**
   * Adds to the page what the game brings, just before its first room starts.
   *
   * @param {Host} host
   * @param {Frame} frame
   */
  attach(host, frame) {
    this.host = host;
    this.frame = frame;
    this.presentation.attach(host, frame, this.signal);
    this.#gltf?.attach(host);
  }
}
