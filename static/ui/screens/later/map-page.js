// Internal: the islands round the lighthouse, each with its gate, its guardian and its orb in all three worlds.
import { part } from '../../hud/dom.js';
import { find, paint, setTexts, stamp } from '../dom.js';
import { isAt, isGuardianBeaten, isOpen, orbState, readPlaces } from './atlas.js';
import { medalIcon } from './race-medals.js';

/** @import { Context } from '../screens.js' */
/** @import { Run, Status, World } from '../status.js' */
/** @import { Place } from './atlas.js' */
/** @import { RacePages } from './race-pages.js' */
/** @import { Strings } from '../../strings.js' */

/** @type {World[]} */
const WORLDS = ['west', 'main', 'east'];

const ALL_ORBS = 36;

const ORB_STATES = { found: 'map.found', blank: 'map.blank', missing: 'map.missing' };

/** @type {Record<string, {title: string, about: string}>} The places that are not regions. */
const HUBS = {
  lighthouse: { title: 'map.lighthouse', about: 'map.lighthouse.about' },
  west: { title: 'map.west', about: 'map.west.about' },
  east: { title: 'map.east', about: 'map.east.about' },
};

export class MapPage {
  #screen;
  #context;
  #races;

  /** @type {Map<Place, HTMLElement>} */
  #isles = new Map();

  /** @type {Run | null} */
  #run = null;

  /**
   * @param {HTMLElement} screen
   * @param {Context} context
   * @param {RacePages} races
   */
  constructor(screen, context, races) {
    this.#races = races;
    this.#screen = screen;
    this.#context = context;
    const places = readPlaces(context.readJson);
    const themes = context.readJson('looks/themes.json');
    places.forEach((place) => this.#addIsle(place, themes[place.theme]));
  }

  /** @param {Status} status */
  update({ run, isBuiltIn, hasTitle, races }) {
    const { strings } = this.#context;
    const { t } = strings;
    this.#run = run;
    setTexts(this.#screen, { 'map-count': t('map.count', { count: run.orbs.length, all: ALL_ORBS }) });
    const places = [...this.#isles.keys()];
    const here = places.find((place) => isBuiltIn && isAt(place, run));
    const first = here ?? places.find(({ name }) => name === 'lighthouse');
    for (const [place, isle] of this.#isles) {
      isle.classList.toggle('on', place === here);
      isle.classList.toggle('first', place === first);
      isle.classList.toggle('locked', !isOpen(place, run));
      isle.classList.toggle('beaten', isGuardianBeaten(place, run));
      markOrbs(isle, place, run);
      find(isle, '.isle-name').textContent = titleOf(place, strings);
      const sentences = [
        place === here ? t('map.here') : '',
        standing(place, run, strings),
        ...facts(place, run, strings),
      ];
      isle.ariaLabel = this.#context.names.expand(
        [`${titleOf(place, strings)}.`, ...sentences].filter(Boolean).join(' '),
      );
    }
    this.#drawRoutes(run);
    this.#showMedals(hasTitle ? this.#races.medals(races) : []);
    this.#describe(first ?? places[0]);
  }

  /**
   * An island with races opens their list, but for a tap, which is the only way to read its card by touch.
   *
   * @param {ReturnType<RacePages['medals']>} medals
   */
  #showMedals(medals) {
    const isTouch = this.#context.overlay.dataset.device === 'touch';
    find(this.#screen, 'header [data-command=races]').hidden = medals.length === 0;
    for (const [{ name }, isle] of this.#isles) {
      const own = medals.filter(({ place }) => place === name);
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
   * @param {{ground: string, rock: string[]}} theme
   */
  #addIsle(place, theme) {
    const isle = stamp('isle', part(this.#screen, 'isles'));
    isle.dataset.isle = place.name;
    paint(isle, theme);
    const [wideX, wideY] = place.wide;
    const [tallX, tallY] = place.tall;
    for (const [name, value] of Object.entries({
      'wide-x': wideX,
      'wide-y': wideY,
      'tall-x': tallX,
      'tall-y': tallY,
    })) {
      isle.style.setProperty(`--${name}`, String(value));
    }
    find(isle, '.landmark').setAttribute('href', `#land-${place.name}`);
    find(isle, '.lock b').textContent = String(place.gate.orbs);
    find(isle, '.guardian use').setAttribute('href', `#face-${place.name}`);
    find(isle, '.guardian').hidden = place.guardianFlags.length === 0;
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
   * @param {Run} run
   */
  #drawRoutes(run) {
    const places = [...this.#isles.keys()];
    const hub = places.find(({ name }) => name === 'lighthouse') ?? places[0];
    const reached = places.filter((place) => place !== hub && place.rooms.length > 0);
    for (const shape of /** @type {const} */ (['wide', 'tall'])) {
      const [fromX, fromY] = hub[shape];
      const route = (/** @type {Place} */ { [shape]: [x, y] }) =>
        `M${fromX} ${fromY + 2}Q${(fromX + x) / 2} ${(fromY + y) / 2 + 7} ${x} ${y}`;
      const routes = (/** @type {boolean} */ open) => reached.filter((place) => isOpen(place, run) === open).map(route);
      find(this.#screen, `.routes.${shape} .open`).setAttribute('d', routes(true).join(''));
      find(this.#screen, `.routes.${shape} .shut`).setAttribute('d', routes(false).join(''));
    }
  }

  /** @param {Place} place */
  #describe(place) {
    const { strings } = this.#context;
    const { t } = strings;
    const run = this.#run;
    if (!run) {
      return;
    }
    this.#races.chosenPlace = place.name;
    const card = part(this.#screen, 'map-detail');
    this.#isles.forEach((isle, each) => isle.classList.toggle('described', each === place));
    find(card, 'h3').textContent = titleOf(place, strings);
    find(card, '.standing').hidden = place.baseId < 0;
    markOrbs(card, place, run);
    for (const [index, word] of [...card.querySelectorAll('.standing small')].entries()) {
      word.textContent = t(ORB_STATES[orbState(place, WORLDS[index], run)]);
    }
    this.#context.names.fill(find(card, 'p'), facts(place, run, strings).join(' '));
    card.scrollTop = 0;
  }
}

/**
 * @param {Place} place
 * @param {Strings} strings
 */
function titleOf({ name }, { t }) {
  return t(HUBS[name]?.title ?? `region.${name}`);
}

/**
 * @param {HTMLElement} root Its pips go from west to east.
 * @param {Place} place
 * @param {Run} run
 */
function markOrbs(root, place, run) {
  root
    .querySelectorAll('.pip')
    .forEach((pip, index) => pip.setAttribute('data-state', orbState(place, WORLDS[index], run)));
}

/**
 * @param {Place} place
 * @param {Run} run
 * @param {Strings} strings
 */
function standing(place, run, { t }) {
  const states = WORLDS.map((world) => [world, t(ORB_STATES[orbState(place, world, run)])]);
  return place.baseId < 0 ? '' : t('map.standing', Object.fromEntries(states));
}

/**
 * Sentences on its gate, its guardian and its gift.
 *
 * @param {Place} place
 * @param {Run} run
 * @param {Strings} strings
 */
function facts(place, run, strings) {
  const { t } = strings;
  const sentences = [];
  if (place.name in HUBS) {
    sentences.push(t(HUBS[place.name].about));
  } else if (place.name === 'great_chest') {
    sentences.push(t('map.chest'));
  }
  if (!isOpen(place, run)) {
    const { orbs, tools } = place.gate;
    const needs = [t('map.orbs', { count: orbs }), ...tools.map((tool) => t(`tool.${tool}`))];
    sentences.push(t('map.needs', { needs: strings.list(needs) }));
  }
  if (place.guardianFlags.length > 0) {
    const guardian = t(`guardian.${place.name}`);
    sentences.push(t(isGuardianBeaten(place, run) ? 'map.guardian_beaten' : 'map.guardian', { guardian }));
  }
  return place.baseId < 0 ? sentences : [...sentences, giftOf(place, run, strings)];
}

/**
 * The true orb of any world brings the gift, and a blank one never does.
 *
 * @param {Place} region
 * @param {Run} run
 * @param {Strings} strings
 */
function giftOf(region, run, { t }) {
  const states = WORLDS.map((world) => orbState(region, world, run));
  const gift = t(`gift.${region.name}`);
  if (states.includes('found')) {
    return t('map.your_gift', { gift });
  } else if (orbState(region, 'main', run) === 'missing') {
    return t('map.its_gift', { gift });
  }
  return t(states.includes('missing') ? 'map.gift_elsewhere' : 'map.gift_lost');
}
