// The playground. It uses only what orbfall.d.ts declares, so it also shows what a host page can do.
import { OrbfallGame } from '../orbfall.js';
import { deathPanel } from './death-panel.js';
import { find, messageOf, notify, onClick } from './dom.js';
import { Drafts, lastShown } from './drafts.js';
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
import { connectTransport } from './transport.js';

/** @import { Draft } from './history.js' */

/** A pause in typing, so that half a word is not reported as an error. */
const TYPING_MS = 300;

const runner = new Runner(find('orbfall-game', OrbfallGame), new EventLog());
const [kept, lastGood] = lastShown();
const first = kept ?? example('sandbox.json');
const drafts = new Drafts(first);
const editor = new Editor({ name: first.name, text: first.text }, changed);
const library = new Library(open);
const panels = [deathPanel, itemPanel, hazardPanel].map((create) => create(editor, runner));
let timer = 0;

connectTransport(runner);
connectTabs();
connectFiles(open, () => editor.draft, downloaded);
onClick('#delete', deleteDraft);
const area = find('#text', HTMLTextAreaElement);
area.addEventListener('beforeinput', () => drafts.overwrite(area.selectionEnd - area.selectionStart));
// Typing is kept only after a pause, which a reload need not wait for.
document.addEventListener('visibilitychange', keep);
window.addEventListener('pagehide', keep);
window.addEventListener('beforeunload', (event) => {
  keep();
  if (drafts.atRisk.length > 0) {
    event.preventDefault();
  }
});
window.addEventListener('storage', () => library.listDrafts(drafts.others));

if (lastGood) {
  // If it no longer loads, the blank room stands in for it.
  runner.load(lastGood.text).catch(() => {});
}
run();

/** @param {Draft} draft */
function open(draft) {
  drafts.open(draft);
  editor.open({ name: draft.name, text: draft.text });
}

function downloaded() {
  drafts.noteDownload();
  keep();
}

/** @param {boolean} isTyped */
function changed(isTyped) {
  drafts.change(editor.draft);
  notify('');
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

function keep() {
  drafts.keep(runner.level ?? lastGood?.text ?? '');
  library.listDrafts(drafts.others);
}

function deleteDraft() {
  if (confirm(`Delete this draft of ${editor.draft.name} from the browser?`)) {
    drafts.deleteShown();
    open({ name: 'level.json', text: '' });
  }
}
