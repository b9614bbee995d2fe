// Level files in and out: Open, Save, and dropping one on the page.
import { find, messageOf, notify, onClick } from './dom.js';

/** @import { Draft } from './history.js' */

/** The game's limit of 4 MB, in the widest encoding. It names its own limit for anything smaller. */
const MOST_BYTES = 2 * 4 * 1024 * 1024;

/**
 * @param {(draft: Draft) => void} open
 * @param {() => Draft} current
 */
export function connectFiles(open, current) {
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

  onClick('#save', () => download(current()));
  document.addEventListener('keydown', (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 's') {
      event.preventDefault();
      download(current());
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
  if (file.size > MOST_BYTES) {
    throw new Error('a level can be 4 MB at most.');
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) {
    throw new Error('it is not a text file.');
  }
  return withLineFeeds(text);
}

/**
 * A level begins with a byte-order mark or an ASCII character, which in UTF-16 has one byte of zero.
 *
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0 || (first === 0xfe && second === 0xff)) {
    return 'utf-16be';
  }
  return second === 0 || (first === 0xff && second === 0xfe) ? 'utf-16le' : 'utf-8';
}

/** @param {Draft} draft */
function download({ name, text }) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
