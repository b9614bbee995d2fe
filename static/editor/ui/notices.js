// The one line of news or of failure that shows over the picture.
import { signal } from '@preact/signals';

const NEWS_MS = 5000;

export class Notices {
  current = signal(/** @type {{text: string, isFailure: boolean} | null} */ (null));

  /** @param {string} text It goes by itself. */
  tell(text) {
    const notice = (this.current.value = { text, isFailure: false });
    setTimeout(() => this.current.value === notice && this.dismiss(), NEWS_MS);
  }

  /** @param {string} text It stays until it is dismissed, or there is another. */
  fail(text) {
    this.current.value = { text, isFailure: true };
  }

  dismiss() {
    this.current.value = null;
  }
}
