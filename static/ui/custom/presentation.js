// Internal: gives the HUD and the screens a custom game's own face. docs/presentation.md has the fields that it reads.
import { find, icon } from '../screens/dom.js';
import { isDrawing } from '../screens/later/pictures.js';
import { SEAT_COUNT, seatColour } from '../seats.js';
import { Controls } from './controls.js';
import { countersOf } from './counters.js';
import { Cover } from './cover.js';
import { Gauges } from './gauges.js';
import { ICON_SIDE, Images } from './images.js';
import { SCREEN_CHANGES } from './screen-changes.js';

/** @import { CustomGame } from '../../element/custom-game.js' */
/** @import { Frame } from '../../element/frame.js' */
/** @import { Host } from '../../element/host.js' */
/** @import { Manifest } from '../manifest.js' */
/** @import { Context } from '../screens/screens.js' */
/** @import { Status } from '../screens/status.js' */
/** @import { Strings } from '../strings.js' */
/** @import { Counter } from './counters.js' */

export class Presentation {
  images = new Images();

  /** @type {Map<string, object>} Those on the map, whose exits say which places are open. */
  rooms = new Map();

  /** @param {Manifest} game */
  constructor(game) {
    this.game = game;
    this.cover = new Cover(game);
    this.counters = countersOf(game);
    this.controls = new Controls(game);
    this.lacksMap = !game.map;
  }

  /** @param {CustomGame} source */
  async load(source) {
    const { files, signal } = source;
    const { map, credits } = this.game;
    const places = Object.values(map?.places ?? {});
    const icons = [
      ...this.counters.map((counter) => counter.icon),
      ...places.flatMap((place) => [place.image, place.guardianImage]),
      ...(credits ?? []).flatMap((section) => section.names ?? []).map((entry) => entry.image),
    ].filter((image) => image && !isDrawing(image));
    await this.cover.load(files, signal);
    await this.images.load([map?.image], files);
    await this.images.load(icons, files, ICON_SIDE);
    signal.addEventListener('abort', () => this.images.close());
    for (const room of places.flatMap((place) => place.rooms ?? []).filter((room) => !room.includes('@'))) {
      this.rooms.set(room, await source.room(room));
    }
  }

  /**
   * @param {Host} host
   * @param {Frame} frame
   * @param {AbortSignal} signal
   */
  attach({ overlay }, frame, signal) {
    frame.name(this.cover.title);
    frame.addStyles(BUILD.coverStyles + BUILD.customStyles + this.controls.styles, signal);
    this.cover.style.applyTo(overlay, signal);
    for (let seat = 0; seat < SEAT_COUNT; seat++) {
      overlay.style.setProperty(`--seat-${seat}`, seatColour(seat));
    }
    overlay.insertAdjacentHTML('afterbegin', BUILD.customIcons);
    for (const control of this.controls.renamed) {
      find(overlay, `.buttons [data-touch=${control}] svg`).remove();
    }
  }

  /**
   * @param {HTMLElement} hud
   * @param {Strings} strings
   */
  addGauges(hud, strings) {
    return new Gauges(hud, this, strings);
  }

  /**
   * Call when a screen has been filled in.
   *
   * @param {string} name
   * @param {HTMLElement} screen
   * @param {Status} status
   * @param {Context} context
   */
  adapt(name, screen, status, context) {
    SCREEN_CHANGES[name]?.(screen, status, this, context);
  }

  /**
   * Null if there is no such image, or it could not be read.
   *
   * @param {string} path
   */
  drawIcon(path) {
    return this.images.draw(path, 'icon');
  }

  /** @param {Counter} counter */
  iconOf(counter) {
    return this.drawIcon(counter.icon) ?? icon(counter.symbol);
  }
}
