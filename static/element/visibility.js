// Internal: whether a player can see the game.

/** The shares of the element at which the browser reports: every twentieth. */
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);

/**
 * Returns a function that says whether the element is in view now. It follows the page until the signal aborts.
 *
 * @param {HTMLElement} element
 * @param {HTMLElement} picture The part of the element that has a box, whatever the page's styles.
 * @param {AbortSignal} signal
 */
export function watchVisibility(element, picture, signal) {
  /** @type {IntersectionObserverEntry | undefined} */
  let latest;
  const observer = new IntersectionObserver((entries) => (latest = entries.at(-1)), { threshold: THRESHOLDS });
  observer.observe(picture);
  signal.addEventListener('abort', () => observer.disconnect());
  return () =>
    latest !== undefined &&
    latest.intersectionRect.height > 0 &&
    (isHalfInView(latest) || element.matches(':focus-within')) &&
    picture.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/**
 * Of a game that is larger than the window, half of the window is enough.
 *
 * @param {IntersectionObserverEntry} entry
 */
function isHalfInView({ intersectionRect: shown, boundingClientRect: whole }) {
  return (
    shown.width >= Math.min(whole.width, innerWidth) / 2 && shown.height >= Math.min(whole.height, innerHeight) / 2
  );
}
