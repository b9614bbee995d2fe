// Checks the project a moment after each change.
import { effect, signal } from '@preact/signals';
import { problemOf } from './problems.js';

/** @import { Editor } from '../editor.js' */
/** @import { Project } from '../project/project.js' */
/** @import { Engine } from './engine.js' */
/** @import { Problem } from './problems.js' */

/**
 * @typedef {object} Verdict
 * @property {Project} project
 * @property {Problem[]} problems
 * @property {boolean} hasErrors
 * @property {string[]} texts All that a player reads in a game with no errors.
 * @property {string[]} named The files that such a game names.
 */

/** A pause in typing, so that half a word is not reported as an error. */
const PAUSE_MS = 250;

/** The pause is at least so many times as long as the last check took, so that a large game stays quick to edit. */
const PAUSE_IN_CHECKS = 4;

export class Checks {
  /** The latest, which may be of the project as it was a moment ago. */
  verdict = signal(/** @type {Verdict | null} */ (null));

  #engine;
  #java;
  #lastMs = 0;

  /**
   * @param {Engine} engine
   * @param {Editor} editor
   */
  constructor(engine, { project, openings }) {
    this.#engine = engine;
    this.#java = engine.newChecker();
    let lastOpening = 0;
    effect(() => {
      const changed = project.value;
      const pause = openings.value === lastOpening ? Math.max(PAUSE_MS, PAUSE_IN_CHECKS * this.#lastMs) : 0;
      lastOpening = openings.value;
      const checkIt = async () => {
        const verdict = await this.check(changed);
        if (changed === project.peek()) {
          this.verdict.value = verdict;
        }
      };
      const timer = setTimeout(checkIt, pause);
      return () => clearTimeout(timer);
    });
  }

  /**
   * @param {Project} project
   * @returns {Promise<Verdict>}
   */
  async check(project) {
    const known = this.verdict.peek();
    if (known?.project === project) {
      return known;
    }
    /** @type {{problems: string[], texts?: string[], named?: string[]}} */
    const answer = await this.#ask(project).catch((error) => ({
      problems: [`It cannot be checked: ${error.message}`],
    }));
    const { texts = [], named = [] } = answer;
    const missing = named.filter((file) => !project.files.has(file.normalize()));
    const problems = [...answer.problems, ...missing.map((file) => `The game has no file “${file}”.`)].map((report) => {
      return problemOf(report, project);
    });
    return { project, problems, hasErrors: problems.some(({ severity }) => severity === 'error'), texts, named };
  }

  /** @param {Project} project */
  async #ask(project) {
    await this.#engine.prepareFor(project);
    const { page, checker } = this.#java;
    const began = performance.now();
    page.project = project;
    const answer = project.isGame
      ? checker.checkGame()
      : checker.checkLevel(project.text(project.mainFile), project.mainFile);
    this.#lastMs = performance.now() - began;
    return JSON.parse(answer);
  }
}
