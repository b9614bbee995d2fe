// Internal: fetches files, with errors that say which one failed and why.

/** The limit of a level or a save, which the game itself enforces. */
const MOST_CHARACTERS = 4 * 1024 * 1024;

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 */
export async function fetchBytes(url, signal) {
  let response;
  try {
    response = await fetch(url, { signal });
  } catch (cause) {
    throw new Error(`Could not fetch ${url}: the network failed, or its server does not allow CORS.`, { cause });
  }
  if (!response.ok) {
    throw new Error(`Could not fetch ${url}: the server answered ${response.status}.`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 */
export async function fetchText(url, signal) {
  return decode(await fetchBytes(url, signal));
}

/**
 * Reads a file that the player chose, which may be anything. Of one past the limit, just enough is kept to be refused.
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
