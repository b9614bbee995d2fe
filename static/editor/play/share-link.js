// The link to a project, with the run that clears it if there is one.
import { encodeLink } from '../../links/link-format.js';
import { asOneText } from '../project/bundle.js';
import { Project } from '../project/project.js';

/** @import { App } from '../app.js' */
/** @import { Clear } from '../storage/database.js' */
/** @import { Playtest } from './playtest.js' */

/** @typedef {{address: string, isCleared: boolean}} Link */

const TICKS_AT_ONCE = 600;

/**
 * Rejects with the project's first error.
 *
 * @param {App} app
 * @returns {Promise<Link>}
 */
export async function linkTo({ editor, checks, workspace, playtest }) {
  const project = editor.project.value;
  const { problems, named } = await checks.check(project);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) {
    throw new Error(`It has an error, so nobody could play it: ${error.message}`);
  }
  const json = project.isGame ? asOneText(project, named) : JSON.stringify(project.tree(project.mainFile)?.value);
  const clear = workspace.clear.value;
  if (clear && (await clearsAgain(playtest, Project.ofText(json), clear))) {
    return { address: await playtest.game.exportLink(), isCleared: true };
  }
  const page = new URL('../index.html', import.meta.url);
  return { address: `${page}#play=${await encodeLink(json)}`, isCleared: false };
}

/**
 * Plays a clear's input in the project as it is now. So a new name or a new tree does not undo a clear, and a new
 * wall does.
 *
 * @param {Playtest} playtest
 * @param {Project} project One text.
 * @param {Clear} clear
 */
async function clearsAgain(playtest, project, { replay, ticks }) {
  const { game } = playtest;
  const { manifest, isGame, mainFile } = project;
  const recorded = JSON.parse(replay);
  const wasOfGame = recorded.gameRules !== undefined;
  if (wasOfGame !== isGame || (isGame && recorded.game !== manifest.id)) {
    return false;
  }
  const level = isGame ? manifest.start : project.tree(mainFile)?.value;
  await playtest.load(project);
  await game.playReplay(JSON.stringify({ ...recorded, level, hash: undefined, gameRules: undefined }));
  for (let tick = 0; tick < ticks; tick += TICKS_AT_ONCE) {
    const events = game.step(Math.min(TICKS_AT_ONCE, ticks - tick), {});
    if (events.some(({ type }) => type === (isGame ? 'ending' : 'finished'))) {
      return true;
    }
    await new Promise((wake) => setTimeout(wake));
  }
  return false;
}
