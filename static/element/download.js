// Internal: fetches files, with errors that say which one failed and why.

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
  return decodeText(await fetchBytes(url, signal));
}

/**
 * Reads JSON text in UTF-8 or UTF-16. It begins with an ASCII character, so two bytes tell which, mark or no mark.
 *
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  let encoding = 'utf-8';
  if (bytes[0] === 0xfe || bytes[0] === 0) {
    encoding = 'utf-16be';
  } else if (bytes[0] === 0xff || bytes[1] === 0) {
    encoding = 'utf-16le';
  }
  return new TextDecoder(encoding).decode(bytes);
}
