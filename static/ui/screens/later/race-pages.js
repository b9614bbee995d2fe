// Internal: the list of races, a race's pause menu and its result, and the medals on the map.
import { part } from '../../hud/dom.js';
import { find, offer, setTexts, stamp } from '../dom.js';
import { orbOffsets } from './atlas.js';
import { bestTimes, openCourses, readCourses } from './race-courses.js';
import { MEDAL_NAMES, medalIcon, showTargets } from './race-medals.js';
import { earned, formatGap, formatTime, nextTarget } from './race-times.js';

/** @import { Context } from '../screens.js' */
/** @import { RaceRecord, RaceStatus, Status } from '../status.js' */
/** @import { Place } from './atlas.js' */
/** @import { Course } from './race-courses.js' */
/** @import { Target } from './race-times.js' */
/** @import { Strings } from '../../strings.js' */

const REMIX_NAMES = { main: 'race.room', west: 'race.room.west', east: 'race.room.east' };

export class RacePages {
  /** The id of the place whose rooms the list opens at, when it is opened from the map. */
  chosenPlace = '';

  #context;
  #strings;
  #courses;
  #offsets;

  /** @type {Map<string, string>} By room. */
  #roomNames = new Map();

  /** The result whose medal has been announced. */
  #announced = '';

  /**
   * @param {Context} context
   * @param {Place[]} places
   */
  constructor(context, places) {
    this.#context = context;
    this.#strings = context.strings;
    this.#courses = readCourses(context.readJson('races.json'), places);
    this.#offsets = orbOffsets(context.readGame());
  }

  /**
   * The medal of each open course, for the map.
   *
   * @param {RaceRecord} record
   */
  medals(record) {
    return openCourses(this.#courses, record, this.#offsets).map((course) => ({
      place: course.place.id,
      medal: earned(course.targets, rankedTime(course, record))?.medal,
    }));
  }

  /**
   * @param {HTMLElement} screen
   * @param {Status} status
   */
  fillList(screen, { races, race }) {
    const open = openCourses(this.#courses, races, this.#offsets);
    const first = open.find(({ id, place }) => (race ? id === race.course : place.id === this.chosenPlace));
    const list = part(screen, 'race-list');
    list.replaceChildren();
    for (const place of new Set(open.map((course) => course.place))) {
      const group = stamp('race-group', list);
      find(group, 'h3').textContent = this.#strings.text(place.name);
      for (const course of open.filter((each) => each.place === place)) {
        this.#addRow(group, course, races).classList.toggle('first', course === first);
      }
    }
    this.#fillTally(screen, races, open.length);
  }

  /**
   * @param {HTMLElement} screen
   * @param {Status} status
   */
  fillPause(screen, { race }) {
    if (race) {
      const course = this.#fillCommon(screen, race);
      showTargets(find(screen, '.race-targets'), course.targets, race.timeToBeat || Infinity, this.#strings);
      setTexts(screen, { 'race-best': bestLine(race, this.#strings) });
    }
  }

  /**
   * @param {HTMLElement} screen
   * @param {Status} status
   */
  fillResult(screen, { race, races }) {
    if (!race) {
      return;
    }
    const course = this.#fillCommon(screen, race);
    const { targets } = course;
    const medal = race.counts ? earned(targets, race.ticks)?.medal : undefined;
    const before = race.timeToBeat || Infinity;
    const best = race.counts ? Math.min(race.ticks, before) : before;
    part(screen, 'race-medal').replaceChildren(medalIcon(medal, this.#strings));
    showTargets(find(screen, '.race-targets'), targets, best, this.#strings);
    setTexts(screen, {
      'race-time': formatTime(race.ticks, this.#strings.language),
      'race-gap': gapLine(race, this.#strings),
      'race-next-medal': race.counts ? nextMedalLine(targets, race.ticks, best, this.#strings) : '',
    });
    screen.dataset.medal = medal ?? 'none';
    screen.classList.toggle('improved', best < before);

    const open = openCourses(this.#courses, races, this.#offsets);
    const next = open[(open.indexOf(course) + 1) % open.length];
    find(screen, '[data-command=race]').dataset.subject = next?.id ?? '';
    offer(screen, { race: open.length > 1, share: race.counts });
    this.#announce(race, earned(targets, best) !== earned(targets, before), best < before);
  }

  /**
   * @param {HTMLElement} screen
   * @param {RaceStatus} race
   */
  #fillCommon(screen, race) {
    const course = /** @type {Course} */ (this.#courses.find(({ id }) => id === race.course));
    find(screen, '.race-name').textContent = this.#nameOf(course);
    find(screen, '.race-assisted').hidden = !race.isAssisted;
    offer(screen, { 'watch-best': race.hasGhost });
    this.#context.names.refresh();
    return course;
  }

  /**
   * @param {RaceStatus} race
   * @param {boolean} isNewMedal
   * @param {boolean} isNewBest
   */
  #announce({ course, ticks, timeToBeat }, isNewMedal, isNewBest) {
    const result = [course, ticks, timeToBeat].join();
    if (result !== this.#announced && isNewBest) {
      this.#context.playSound(isNewMedal ? 'medal' : 'best_time');
    }
    this.#announced = result;
  }

  /**
   * @param {HTMLElement} group
   * @param {Course} course
   * @param {RaceRecord} record
   */
  #addRow(group, course, record) {
    const { t, language } = this.#strings;
    const { clean, assisted } = bestTimes(course, record);
    const ticks = rankedTime(course, record);
    const next = nextTarget(course.targets, ticks);
    const row = stamp('race-row', group);
    row.dataset.subject = course.id;
    row.prepend(medalIcon(earned(course.targets, ticks)?.medal, this.#strings));
    setTexts(row, {
      'course-name': this.#nameOf(course),
      'course-target': next
        ? t('race.target', { medal: t(MEDAL_NAMES[next.medal]), time: formatTime(next.ticks, language) })
        : '',
      'course-time': ticks === Infinity ? '' : formatTime(ticks, language),
      'course-assists': !assisted
        ? ''
        : t(clean ? 'race.assisted_time' : 'race.assisted', { time: formatTime(assisted, language) }),
    });
    return row;
  }

  /**
   * @param {HTMLElement} screen
   * @param {RaceRecord} record
   * @param {number} openCount
   */
  #fillTally(screen, record, openCount) {
    const medals = this.medals(record);
    const tally = find(screen, '.race-targets');
    tally.replaceChildren();
    for (const medal of /** @type {const} */ (['gold', 'silver', 'bronze'])) {
      const item = stamp('race-target', tally);
      item.prepend(medalIcon(medal, this.#strings));
      find(item, 'b').textContent = String(medals.filter((each) => each.medal === medal).length);
    }
    const count = this.#courses.length - openCount;
    setTexts(screen, { 'races-to-open': count > 0 ? this.#strings.t('race.to_open', { count }) : '' });
  }

  /** @param {Course} course */
  #nameOf({ room, world }) {
    const { t, text } = this.#strings;
    const name = this.#roomNames.get(room) ?? this.#context.readJson(`levels/${room}.json`).name;
    this.#roomNames.set(room, name);
    return t(REMIX_NAMES[world], { name: text(name) });
  }
}

/**
 * The time that stands for a course: any clean one ranks above any with assists.
 *
 * @param {Course} course
 * @param {RaceRecord} record
 */
function rankedTime(course, record) {
  const { clean, assisted } = bestTimes(course, record);
  return clean ?? assisted ?? Infinity;
}

/**
 * @param {RaceStatus} race
 * @param {Strings} strings
 */
function bestLine({ timeToBeat, isGhostBroken }, { t, language }) {
  const best = timeToBeat ? t('race.best', { time: formatTime(timeToBeat, language) }) : '';
  return isGhostBroken ? `${best}. ${t('race.ghost_broken')}` : best;
}

/**
 * @param {RaceStatus} race
 * @param {Strings} strings
 */
function gapLine({ counts, ticks, timeToBeat }, { t, language }) {
  if (!counts) {
    return t('race.not_counted');
  } else if (timeToBeat === 0) {
    return t('race.first_time');
  } else if (ticks === timeToBeat) {
    return t('race.equal');
  }
  const values = { gap: formatGap(ticks, timeToBeat, language), time: formatTime(timeToBeat, language) };
  return t(ticks < timeToBeat ? 'race.faster' : 'race.slower', values);
}

/**
 * How far this time is from the next medal that the player has yet to win.
 *
 * @param {Target[]} targets
 * @param {number} ticks
 * @param {number} best
 * @param {Strings} strings
 */
function nextMedalLine(targets, ticks, best, { t, language }) {
  const next = nextTarget(targets, best);
  const gold = targets[0];
  if (!next && ticks <= gold.ticks) {
    return ticks === gold.ticks
      ? t('race.just_gold')
      : t('race.inside_gold', { gap: formatGap(ticks, gold.ticks, language) });
  }
  const { medal, ticks: wanted } = next ?? gold;
  return t('race.short_of', { gap: formatGap(ticks, wanted, language), medal: t(MEDAL_NAMES[medal]) });
}
