// Internal: keeps a player informed while something that they have chosen is fetched.

/** @import { Notices } from '../ui/hud/notices.js' */

/** A shorter wait passes without a word. */
const PATIENCE_MS = 400;

/**
 * Runs an action once a download has come. If it fails, the player is told, and may choose the same again.
 *
 * @template T
 * @param {Promise<T>} download
 * @param {Notices} notices
 * @param {(downloaded: T) => void} action
 * @param {AbortSignal} signal
 */
export async function afterDownload(download, notices, action, signal) {
  notices.remove('download.failed');
  const slow = setTimeout(() => notices.show('download.fetching', false), PATIENCE_MS);
  let downloaded;
  try {
    downloaded = await download;
  } catch (error) {
    const { isOutdated, message } = /** @type {import('./download.js').DownloadError} */ (error);
    notices.show(isOutdated ? message : 'download.failed', false);
    return;
  } finally {
    clearTimeout(slow);
    notices.remove('download.fetching');
  }
  if (!signal.aborted) {
    action(downloaded);
  }
}
