// Internal: text files, as people save them. The element and the playground both use it.

/** The limit of a level or a save, which the game itself enforces. */
export const MOST_CHARACTERS = 4 * 1024 * 1024;

/**
 * Reads a file that may be anything. Of one past the limit, just enough is kept to be refused.
 *
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  return decode(bytes.subarray(0, 4 * (MOST_CHARACTERS + 2))).slice(0, MOST_CHARACTERS + 1);
}

/**
 * Reads JSON text as editors save it: in UTF-8, UTF-16 or UTF-32, or else in Windows-1252. It begins with an ASCII
 * character, so four bytes tell which, mark or no mark.
 *
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0 && bytes[1] === 0) {
    return decodeUtf32(bytes, false);
  } else if (bytes[2] === 0 && bytes[3] === 0) {
    return decodeUtf32(bytes, true);
  } else if (bytes[0] === 0xfe || bytes[0] === 0) {
    return new TextDecoder('utf-16be').decode(bytes);
  } else if (bytes[0] === 0xff || bytes[1] === 0) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  try {
    const isMarked = bytes[0] === 0xef;
    return new TextDecoder('utf-8', { fatal: !isMarked }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/**
 * Browsers have no decoder for it.
 *
 * @param {Uint8Array} bytes
 * @param {boolean} littleEndian
 */
function decodeUtf32(bytes, littleEndian) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const characters = [];
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const code = view.getUint32(at, littleEndian);
    characters.push(String.fromCodePoint(code > 0x10ffff ? 0xfffd : code));
  }
  return characters.join('');
}

/**
 * Offers JSON as a file on the user's own machine.
 *
 * @param {string} name
 * @param {string} text
 */
export function offerFile(name, text) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(text: string) => void} onChosen Not called if the user cancels. */
export function chooseFile(onChosen) {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = '.json,application/json';
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) {
      onChosen(decodeText(new Uint8Array(await file.arrayBuffer())));
    }
  });
  input.click();
}
