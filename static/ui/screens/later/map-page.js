// Internal: the game's places and the ways between them, each with its gate, its guardian and its orb in each world.
import { part } from '../../hud/dom.js';
import { find, paint, setTexts, stamp } from '../dom.js';
import { isDone, openPlaces, orbOffsets, orbState, placeOf } from './atlas.js';
import { isDrawing, pictureOf } from './pictures.js';
import { factsOf } from './place-facts.js';
import { medalIcon } from './race-medals.js';

/** @import { Context } from '../screens.js' */
/** @import { Run, Status, World } from '../status.js' */
/** @import { Place } from './atlas.js' */
/** @import { RacePages } from './race-pages.js' */

/** @type {World[]} Those that a place has a pip for, if the game has them, in the order of the markup. */
const WORLDS = ['west', 'main', 'east'];

const ORB_STATES = { found: 'map.found', blank: 'map.blank', missing: 'map.missing' };

export class MapPage {
  #screen;
  #context;
  #races;
  #game;
  #places;
  #offsets;

  /** @type {Map<Place, HTMLElement>} */
  #isles = new Map();

  /** @type {Run | null} */
  #run = null;

  /**
   * @param {HTMLElement} screen
   * @param {Context} context
   * @param {Place[]} places
   * @param {RacePages} races
   */
  constructor(screen, context, places, races) {
    this.#races = races;
    this.#screen = screen;
    this.#context = context;
    this.#places = places;
    this.#game = context.readGame();
    this.#offsets = orbOffsets(this.#game);
    const themes = context.readJson('looks/themes.json');
    places.forEach((place) => this.#addIsle(place, themes[place.theme]));
  }

  /** @param {Status} status */
  update({ run, isBuiltIn, hasTitle, races }) {
    const { strings, names } = this.#context;
    const { t, text } = strings;
    const places = this.#places;
    const allOrbs = places.filter(({ baseId }) => baseId >= 0).length * this.#offsets.size;
    this.#run = run;
    setTexts(this.#screen, {
      'map-title': text(this.#game.map?.title ?? '') || t('pause.map'),
      'map-count': t('map.count', { count: run.orbs.length, all: allOrbs }),
    });
    find(this.#screen, '.count').hidden = allOrbs === 0;
    const here = isBuiltIn ? placeOf(places, run) : undefined;
    const first = here ?? places.find(isHub) ?? places[0];
    const open = openPlaces(places, run);
    for (const [place, isle] of this.#isles) {
      isle.classList.toggle('on', place === here);
      isle.classList.toggle('first', place === first);
      isle.classList.toggle('locked', !open.has(place));
      isle.classList.toggle('beaten', isDone(place, run));
      this.#markOrbs(isle, place, run);
      find(isle, '.isle-name').textContent = text(place.name);
      const sentences = [
        `${text(place.name)}.`,
        place === here ? t('map.here') : '',
        this.#standing(place, run),
        ...factsOf(place, run, this.#game, strings),
      ];
      isle.ariaLabel = names.expand(sentences.filter(Boolean).join(' '));
    }
    this.#drawRoutes(open);
    this.#showMedals(hasTitle && !this.#context.presentation ? this.#races.medals(races) : []);
    this.#describe(first);
  }

  /**
   * An island with races opens their list, but for a tap, which is the only way to read its card by touch.
   *
   * @param {ReturnType<RacePages['medals']>} medals
   */
  #showMedals(medals) {
    const isTouch = this.#context.overlay.dataset.device === 'touch';
    find(this.#screen, 'header [data-command=races]').hidden = medals.length === 0;
    for (const [{ id }, isle] of this.#isles) {
      const own = medals.filter(({ place }) => place === id);
      find(isle, '.isle-medals').replaceChildren(...own.map(({ medal }) => medalIcon(medal, this.#context.strings)));
      if (own.length > 0 && !isTouch) {
        isle.dataset.command = 'races';
      } else {
        delete isle.dataset.command;
      }
    }
  }

  /**
   * @param {Place} place
   * @param {{ground: string, rock: string[]}} [theme]
   */
  #addIsle(place, theme) {
    const isle = stamp('isle', part(this.#screen, 'isles'));
    isle.dataset.isle = place.id;
    isle.classList.toggle('hub', isHub(place));
    if (theme?.rock) {
      paint(isle, theme);
    }
    for (const shape of /** @type {const} */ (['wide', 'tall'])) {
      isle.style.setProperty(`--${shape}-x`, String(place[shape][0]));
      isle.style.setProperty(`--${shape}-y`, String(place[shape][1]));
    }
    if (isDrawing(place.image)) {
      find(isle, '.landmark').setAttribute('href', `#${place.image}`);
    } else {
      find(isle, '.land').replaceWith(pictureOf(place.image, this.#context) ?? '');
    }
    find(isle, '.lock b').textContent = String(place.gate.orbs);
    const face = pictureOf(place.guardianImage, this.#context);
    find(isle, '.guardian').prepend(face ?? '');
    find(isle, '.guardian').hidden = !face;
    if (place.baseId < 0) {
      find(isle, '.pips').remove();
    }
    for (const type of ['focus', 'pointerenter', 'click']) {
      this.#context.listeners.add(isle, type, () => this.#describe(place));
    }
    this.#isles.set(place, isle);
  }

  /**
   * Each sags a little, as a rope would.
   *
   * @param {Set<Place>} open
   */
  #drawRoutes(open) {
    for (const shape of /** @type {const} */ (['wide', 'tall'])) {
      const routes = { open: '', shut: '' };
      for (const place of this.#places) {
        const [x, y] = place[shape];
        for (const origin of this.#places.filter(({ id }) => place.from.includes(id))) {
          const [fromX, fromY] = origin[shape];
          const route = `M${fromX} ${fromY + 2}Q${(fromX + x) / 2} ${(fromY + y) / 2 + 7} ${x} ${y}`;
          routes[open.has(place) && open.has(origin) ? 'open' : 'shut'] += route;
        }
      }
      find(this.#screen, `.routes.${shape} .open`).setAttribute('d', routes.open);
      find(this.#screen, `.routes.${shape} .shut`).setAttribute('d', routes.shut);
    }
  }

  /** @param {Place} place */
  #describe(place) {
    const { strings, names } = this.#context;
    const run = this.#run;
    if (!run) {
      return;
    }
    this.#races.chosenPlace = place.id;
    const card = part(this.#screen, 'map-detail');
    this.#isles.forEach((isle, each) => isle.classList.toggle('described', each === place));
    find(card, 'h3').textContent = strings.text(place.name);
    find(card, '.standing').hidden = !this.#standing(place, run);
    this.#markOrbs(card, place, run);
    for (const [index, word] of [...card.querySelectorAll('.standing small')].entries()) {
      word.textContent = strings.t(ORB_STATES[this.#orbState(place, WORLDS[index], run)]);
    }
    names.fill(find(card, 'p'), factsOf(place, run, this.#game, strings).join(' '));
    card.scrollTop = 0;
  }

  /**
   * @param {HTMLElement} root
   * @param {Place} place
   * @param {Run} run
   */
  #markOrbs(root, place, run) {
    root.querySelectorAll('.pip').forEach((pip, index) => {
      pip.toggleAttribute('hidden', !this.#offsets.has(WORLDS[index]));
      pip.setAttribute('data-state', this.#orbState(place, WORLDS[index], run));
    });
  }

  /**
   * A sentence on its orb in all three worlds. Empty unless it has one, and the game has those.
   *
   * @param {Place} place
   * @param {Run} run
   */
  #standing(place, run) {
    const { t } = this.#context.strings;
    const states = WORLDS.map((world) => [world, t(ORB_STATES[this.#orbState(place, world, run)])]);
    const hasAll = place.baseId >= 0 && WORLDS.every((world) => this.#offsets.has(world));
    return hasAll ? t('map.standing', Object.fromEntries(states)) : '';
  }

  /**
   * @param {Place} place
   * @param {World} world
   * @param {Run} run
   */
  #orbState(place, world, run) {
    return orbState(place, this.#offsets.get(world) ?? 0, run);
  }
}

/**
 * Whether it is where the ways begin.
 *
 * @param {Place} place
 */
function isHub({ from, rooms }) {
  return from.length === 0 && rooms.length > 0;
}
