// Level files in and out: Open, Save, and dropping one on the page.
import { MOST_CHARACTERS, offerFile, readText } from '../text-files.js';
import { find, messageOf, notify, onClick } from './dom.js';

/** @import { Draft } from './history.js' */

/**
 * @param {(draft: Draft) => void} open
 * @param {() => Draft} current
 * @param {() => void} onSaved
 */
export function connectFiles(open, current, onSaved) {
  const chooser = find('#file', HTMLInputElement);

  /** @param {File | undefined} file */
  async function take(file) {
    if (file) {
      try {
        open({ name: file.name, text: await read(file) });
      } catch (error) {
        notify(`${file.name} was not opened: ${messageOf(error)}`);
      }
    }
  }

  function save() {
    const { name, text } = current();
    offerFile(name, text);
    onSaved();
  }

  onClick('#open', () => chooser.click());
  chooser.addEventListener('change', () => {
    take(chooser.files?.[0]);
    // Otherwise choosing the same file again would be no change.
    chooser.value = '';
  });

  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    document.addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes('Files')) {
        event.preventDefault();
        document.body.classList.toggle('dropping', type === 'dragover');
        if (type === 'drop') {
          take(event.dataTransfer.files[0]);
        }
      }
    });
  }

  onClick('#save', save);
  document.addEventListener('keydown', (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 's') {
      event.preventDefault();
      save();
    }
  });
}

/**
 * A textarea has only line feeds, and places in the text must agree with it.
 *
 * @param {string} text
 */
export function withLineFeeds(text) {
  return text.replace(/\r\n?/g, '\n');
}

/** @param {File} file */
async function read(file) {
  const text = await readText(file);
  if (text.length > MOST_CHARACTERS) {
    throw new Error('a level can be 4 MB at most.');
  }
  return withLineFeeds(text);
}
