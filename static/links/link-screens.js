// Internal: the screens of an open link: its card, its result, and what it changes on the game's own.
import { part } from '../ui/hud/dom.js';
import { find, offer, setTexts, stamp } from '../ui/screens/dom.js';
import { formatTime } from '../ui/screens/later/race-times.js';
import { forgetLink } from './link-address.js';
import { withLinkMarkup } from './link-markup.js';
import { headlineOf, marksOf, nameOf, noteOf, outcomeOf, progressOf } from './link-words.js';

/** @import { Host } from '../element/host.js' */
/** @import { Page } from '../ui/screens/screens.js' */
/** @import { Status } from '../ui/screens/status.js' */
/** @import { LinkFacts, RunFacts } from './link-status.js' */

export class LinkScreens {
  #host;
  #root;
  #context;
  #link;
  #json;
  #card;

  /** @type {RunFacts} */
  #run = { verdict: 'checking' };

  /** @type {Status | null} As the card was last drawn. */
  #status = null;

  /** @type {Status | null} The result whose win has been announced. */
  #announced = null;

  /**
   * @param {Host} host
   * @param {LinkFacts} link
   * @param {string} json All that the link holds.
   * @param {string | null} remix The address at which the editor opens that.
   */
  constructor(host, link, json, remix) {
    const { root, pages, context } = withLinkMarkup(host.screens);
    this.#host = host;
    this.#root = root;
    this.#context = context;
    this.#link = link;
    this.#json = json;
    this.#card = part(root, 'link');
    root.classList.add('linked');
    part(host.overlay, 'hud').classList.toggle('whole', link.kind === 'level');
    if (this.isRace) {
      this.#replaceRaceScreens(pages);
    } else {
      this.#changeOwnScreens(pages);
    }
    context.listeners.add(root, 'click', ({ target }) => this.#click(/** @type {Element} */ (target)));
    for (const button of remix ? root.querySelectorAll('[data-link=remix]') : []) {
      Object.assign(button, { href: remix, hidden: false });
    }
  }

  /** Shows the card, which in a race is the pause menu already. A game with no run begins at its own title. */
  greet() {
    if (!this.isRace && (!this.#host.customGame || this.#run.verdict !== 'bare')) {
      this.#host.screens.openSubPage('link');
    }
  }

  /** @param {RunFacts} run */
  showRun(run) {
    this.#run = run;
    if (this.#status) {
      this.#fillCard(this.#status);
    }
  }

  get isRace() {
    return this.#link.kind === 'level' || this.#link.kind === 'course';
  }

  /** @param {Record<string, Page>} pages */
  #replaceRaceScreens(pages) {
    for (const [name, screen] of Object.entries({
      'race-pause': this.#card,
      'race-result': part(this.#root, 'link-result'),
    })) {
      part(this.#root, name).remove();
      screen.dataset.hud = name;
    }
    pages.race_pause = (_, status) => this.#fillCard(status);
    pages.race_result = (screen, status) => this.#fillResult(screen, status);
  }

  /** @param {Record<string, Page>} pages */
  #changeOwnScreens(pages) {
    pages.link = (_, status) => this.#fillCard(status);
    for (const button of this.#root.querySelectorAll('[data-command=import]')) {
      button.after(stamp('link-about', this.#root));
    }
    const isBrawl = this.#link.kind === 'brawl';
    const name = isBrawl ? 'game_over' : 'ending';
    const screen = part(this.#root, name.replace('_', '-'));
    const footer = find(screen, 'footer');
    screen.classList.add('link-end');
    find(screen, '.scrolls').prepend(stamp('link-standing', this.#root));
    footer.after(stamp('link-ways', this.#root));
    [...footer.querySelectorAll('.primary')].at(-1)?.after(stamp('link-send', this.#root));
    if (isBrawl) {
      // A fresh game, so that the next link does not carry this try too.
      find(footer, '[data-command=resume]').dataset.command = 'play-again';
    }
    const fill = pages[name];
    pages[name] = (_, status, context) => {
      fill(screen, status, context);
      (isBrawl ? this.#fillScore : this.#fillEnding).call(this, screen, status);
    };
  }

  /** @param {Status} status */
  #fillCard(status) {
    const { strings } = this.#context;
    const { race, run } = status;
    const { verdict, ticks, progress = 0 } = this.#run;
    const isUnderWay = Boolean(race ? race.ticks : run.ticks);
    const hasGhost = this.isRace && ticks !== undefined;
    this.#status = status;
    this.#card.dataset.verdict = verdict;
    this.#card.style.setProperty('--progress', String(progress));
    setTexts(this.#card, {
      'link-name': nameOf(this.#link, strings),
      'link-headline': headlineOf(this.#link, this.#run, strings),
      'link-marks': marksOf(this.#run, strings),
      'link-note': noteOf(this.#run, strings),
      'link-play': strings.t(isUnderWay ? 'pause.resume' : hasGhost ? 'link.race' : 'start.play'),
    });
    // So that a screen reader is told the verdict, and not each step on the way.
    part(this.#card, 'link-verdict').ariaBusy = String(verdict === 'checking');
    offer(this.#card, { retry: this.isRace && isUnderWay });
    this.#offerWatch(this.#card);
  }

  /**
   * @param {HTMLElement} screen
   * @param {Status} status
   */
  #fillResult(screen, status) {
    const { strings, names, playSound } = this.#context;
    const { t, language } = strings;
    const { ticks = 0, counts = false, isAssisted = false, ownBest = 0 } = status.race ?? {};
    const theirs = this.#run.ticks;
    const isWin = counts && ticks < (theirs ?? (ownBest || Infinity));
    const outcome = theirs ? outcomeOf(ticks, theirs, strings) : progressOf(ticks, ownBest, strings);
    const others = [
      theirs && t('link.theirs', { time: formatTime(theirs, language) }),
      theirs && ownBest && t('race.best', { time: formatTime(Math.min(ownBest, counts ? ticks : ownBest), language) }),
    ];
    setTexts(screen, {
      'link-name': nameOf(this.#link, strings),
      'race-time': formatTime(ticks, language),
      'race-gap': counts ? outcome : t('race.not_counted'),
      'link-others': others.filter(Boolean).join(' · '),
    });
    screen.classList.toggle('improved', isWin);
    screen.dataset.medal = isWin ? 'gold' : 'none';
    find(screen, '.race-assisted').hidden = !isAssisted;
    offer(screen, { share: counts });
    this.#offerWatch(screen);
    names.refresh();
    if (isWin && status !== this.#announced) {
      playSound('best_time');
    }
    this.#announced = status;
  }

  /**
   * @param {HTMLElement} screen
   * @param {Status} status
   */
  #fillScore(screen, { score, brawl }) {
    const { t } = this.#context.strings;
    const theirs = this.#run.score;
    const title = score === theirs ? 'link.equal' : score > (theirs ?? Infinity) ? 'link.won' : 'game_over.title';
    setTexts(screen, {
      'game-over-title': t(title),
      'game-over-text': '',
      'link-standing': theirs === undefined ? '' : t('link.their_score', { score: theirs }),
    });
    screen.querySelectorAll('[data-command=share]').forEach((button) => {
      button.toggleAttribute('hidden', brawl.isPractice || !button.matches('.link-send'));
    });
    offer(screen, { 'export-replay': false, title: false });
  }

  /**
   * @param {HTMLElement} screen
   * @param {Status} status
   */
  #fillEnding(screen, { run: { ticks = 0 } }) {
    const { strings } = this.#context;
    const theirs = this.#run.ticks;
    const { t, language } = strings;
    const standing = [
      formatTime(ticks, language),
      theirs ? outcomeOf(ticks, theirs, strings) : t('link.first_clear'),
      theirs && t('link.theirs', { time: formatTime(theirs, language) }),
    ];
    setTexts(screen, { 'link-standing': standing.filter(Boolean).join(' · ') });
  }

  /** @param {HTMLElement} screen */
  #offerWatch(screen) {
    find(screen, '[data-link=watch]').hidden = !this.#link.canWatch || this.#run.verdict === 'altered';
  }

  /** @param {Element} target */
  #click(target) {
    const action = target.closest('[data-link]')?.getAttribute('data-link');
    if (action) {
      this.#context.playSound('confirm');
    }
    if (action === 'about') {
      this.#host.screens.openSubPage('link');
    } else if (action === 'watch') {
      this.#watch();
    } else if (action === 'leave') {
      forgetLink(this.#host.element);
      this.#context.relaunch(null);
    }
  }

  async #watch() {
    const { watchReplay, hud } = this.#context;
    try {
      await watchReplay(this.#json, 'link.run');
      this.#host.screens.viewer?.skipTo(this.#run.ticksAtStart ?? 0);
    } catch {
      hud.notices.show('load.replay_damaged', false);
    }
  }
}
