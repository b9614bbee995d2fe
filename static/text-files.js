// Internal: text files, as people save them. The element and the editor both use it.

/** The limit of a level or a save, which the game itself enforces. */
export const MOST_CHARACTERS = 4 * 1024 * 1024;

/** The same for a replay. */
export const MOST_REPLAY_CHARACTERS = 16 * 1024 * 1024;

/**
 * Reads UTF-8, or UTF-16 with a byte-order mark. Of a file past the limit, just enough is kept to be refused.
 *
 * @param {Blob} file
 * @param {number} [mostCharacters]
 * @returns {Promise<string>}
 */
export async function readText(file, mostCharacters = MOST_CHARACTERS) {
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, 4 * (mostCharacters + 2)));
  });
  // A byte that is not UTF-8 becomes U+FFFD, which takes three. So the text outgrows the file, unless the file spelt it.
  const hasBadBytes = text.includes('\uFFFD') && new Blob([text]).size > file.size;
  if (text.length <= mostCharacters && (hasBadBytes || text.includes('\0'))) {
    throw new Error("the file's encoding cannot be read. Save it as UTF-8 text");
  }
  return text.slice(0, mostCharacters + 1);
}

/**
 * Offers a file, by default of JSON, on the user's own machine.
 *
 * @param {string} name
 * @param {BlobPart} content
 */
export function offerFile(name, content, type = 'application/json') {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(file: File) => void} onChosen Not called if the user cancels. */
export function chooseFile(onChosen) {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = '.json,.html,application/json';
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) {
      onChosen(file);
    }
  });
  input.click();
}
