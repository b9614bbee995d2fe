// The playground. It uses only what orbfall.d.ts declares, so it also shows what a host page can do.
import { OrbfallGame } from '../orbfall.js';
import { deathPanel } from './death-panel.js';
import { find, messageOf, notify } from './dom.js';
import { Editor } from './editor.js';
import { EventLog } from './event-log.js';
import { connectFiles } from './files.js';
import { hazardPanel } from './hazard-panel.js';
import { itemPanel } from './item-panel.js';
import { parseTree } from './json-tree.js';
import { Library, example } from './library.js';
import { connectTabs } from './panel.js';
import { showProblems } from './problems.js';
import { Runner } from './runner.js';
import { readDrafts, writeDrafts } from './storage.js';
import { connectTransport } from './transport.js';

/** @import { Draft } from './history.js' */

/** A pause in typing, so that half a word is not reported as an error. */
const TYPING_MS = 300;

const runner = new Runner(find('orbfall-game', OrbfallGame), new EventLog());
const [kept, lastGood] = readDrafts('draft');
const editor = new Editor(kept ?? example('sandbox.json'), changed);
const library = new Library(open);
const panels = [deathPanel, itemPanel, hazardPanel].map((create) => create(editor, runner));
let timer = 0;
let isUnkept = false;

connectTransport(runner);
connectTabs();
connectFiles(open, () => editor.draft);
// Typing is kept only after a pause, which a reload need not wait for.
document.addEventListener('visibilitychange', keep);
window.addEventListener('pagehide', keep);

if (lastGood) {
  // If it no longer loads, the blank room stands in for it.
  runner.load(lastGood.text).catch(() => {});
}
run();

/** @param {Draft} draft */
function open(draft) {
  library.shelve(editor.draft);
  editor.open(draft);
}

/** @param {boolean} isTyped */
function changed(isTyped) {
  isUnkept = true;
  library.deselect();
  clearTimeout(timer);
  if (isTyped) {
    timer = setTimeout(run, TYPING_MS);
  } else {
    run();
  }
}

async function run() {
  const { text } = editor.draft;
  const root = parseTree(text);
  panels.forEach((panel) => panel.refresh(root));
  keep();
  try {
    showProblems(editor, await runner.load(text), true);
  } catch (error) {
    showProblems(editor, messageOf(error).split('\n'), false);
  }
}

/** Writes only what has changed here, so that an idle tab does not undo another's work. */
function keep() {
  if (isUnkept) {
    isUnkept = false;
    const { draft } = editor;
    // The running level goes along, for a reload in the middle of a bad edit. Where space is short it is left out.
    const running = { ...draft, text: runner.level ?? '' };
    const isKept = writeDrafts('draft', [draft, running]) || writeDrafts('draft', [draft]);
    notify(isKept ? '' : 'This browser is not keeping your draft. Save it as a file before you leave.');
  }
}
