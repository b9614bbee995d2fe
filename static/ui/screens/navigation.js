// Internal: moves the focus through a screen by its layout, for arrow keys and pads.
import { nearest } from './nearest.js';

/** @import { Box, Direction } from './nearest.js' */

/** The share of its height by which one press scrolls a text. */
const SCROLL_STEP = 0.5;

/** Further than any screen is tall, in CSS pixels. */
const FAR = 100_000;

/**
 * The item that has the focus or, failing that, the one that a screen begins on.
 *
 * @param {HTMLElement} screen
 */
export function currentItem(screen) {
  return itemsOf(screen).find((item) => item.matches(':focus')) ?? firstItem(screen);
}

/** @param {HTMLElement} screen It stands in for its items while the host has hidden the game, and none can be seen. */
export function firstItem(screen) {
  const items = itemsOf(screen);
  const marked = items.find((item) => item.matches('.first, input'));
  return marked ?? items.find((item) => item.matches('button')) ?? items[0] ?? screen;
}

/**
 * Scrolls the item's own list, and never the host's page.
 *
 * @param {HTMLElement} item
 */
export function focusItem(item) {
  item.focus({ preventScroll: true });
  const list = listOf(item);
  if (list) {
    const { top, bottom } = layoutBox(item);
    list.scrollTop = (top + bottom - list.clientHeight) / 2 - layoutBox(list).top;
  }
}

/**
 * Goes to the next item, or scrolls a text. Up and down wrap round. Says whether there was anywhere to go.
 *
 * @param {HTMLElement} screen
 * @param {Direction} direction
 */
export function move(screen, direction) {
  const from = currentItem(screen);
  const step = { up: -1, down: 1, left: 0, right: 0 }[direction];
  if (from.matches('.scrolls') && scroll(from, step)) {
    return true;
  }
  const items = itemsOf(screen);
  const inSameList = items.filter((item) => listOf(item) === listOf(from));
  const elsewhere = items.filter((item) => !inSameList.includes(item));
  const box = shownBox(from);
  const wrapped = { ...box, top: box.top - step * FAR, bottom: box.bottom - step * FAR };
  // A list's hidden part lies over whatever follows the list, so a list is searched by itself first.
  const next = listOf(from)
    ? (nearestItem(layoutBox(from), inSameList, direction, layoutBox) ?? nearestItem(box, elsewhere, direction))
    : nearestItem(box, items, direction);
  const target = next ?? (step === 0 ? undefined : nearestItem(wrapped, items, direction));
  if (target) {
    focusItem(target);
  }
  return target !== undefined;
}

/**
 * Goes to the next item or the one before, whatever the layout, and wraps round.
 *
 * @param {HTMLElement} screen
 * @param {number} step -1 or 1.
 */
export function moveInOrder(screen, step) {
  const items = itemsOf(screen).filter((item) => !item.matches('.scrolls'));
  focusItem(items[(items.indexOf(currentItem(screen)) + step + items.length) % items.length]);
}

/**
 * Slides or flips an input, or tells a slider of the game's own to slide, and says whether the item is either.
 *
 * @param {HTMLElement} item
 * @param {number} step -1 or 1.
 */
export function adjust(item, step) {
  if (item.role === 'slider') {
    return item.dispatchEvent(new CustomEvent('slide', { detail: step }));
  } else if (!(item instanceof HTMLInputElement)) {
    return false;
  }
  if (item.type === 'range') {
    item.stepUp(step);
  } else {
    item.checked = step > 0;
  }
  item.dispatchEvent(new Event('input'));
  return true;
}

/**
 * A text counts only while it has more than it can show.
 *
 * @param {HTMLElement} screen
 */
function itemsOf(screen) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (screen.querySelectorAll('button, input, [tabindex]'));
  return [...all].filter(
    (item) =>
      item.tabIndex >= 0 &&
      item.offsetParent !== null &&
      (!item.matches('.scrolls') || item.scrollHeight > item.clientHeight + 1),
  );
}

/**
 * @param {Box} from
 * @param {HTMLElement[]} items
 * @param {Direction} direction
 * @param {(item: HTMLElement) => Box} boxOf
 * @returns {HTMLElement | undefined}
 */
function nearestItem(from, items, direction, boxOf = shownBox) {
  return items[nearest(from, items.map(boxOf), direction)];
}

/**
 * @param {HTMLElement} text
 * @param {number} step
 */
function scroll(text, step) {
  const before = text.scrollTop;
  text.scrollTop += step * SCROLL_STEP * text.clientHeight;
  return text.scrollTop !== before;
}

/**
 * @param {HTMLElement} item
 * @returns {HTMLElement | null}
 */
function listOf(item) {
  return item.parentElement?.closest('.scrolls') ?? null;
}

/**
 * Where an item's row lies, with no list scrolled. Offsets are the same under any transform of the page's.
 *
 * @param {HTMLElement} item
 * @returns {Box}
 */
function layoutBox(item) {
  const row = /** @type {HTMLElement} */ (item.matches('input') ? (item.closest('.row') ?? item) : item);
  let left = 0;
  let top = 0;
  for (let at = row; at && !at.matches('.screens'); at = /** @type {HTMLElement} */ (at.offsetParent)) {
    left += at.offsetLeft;
    top += at.offsetTop;
  }
  return { left, top, right: left + row.offsetWidth, bottom: top + row.offsetHeight };
}

/**
 * The same, with a long list squeezed into the height that it shows.
 *
 * @param {HTMLElement} item
 * @returns {Box}
 */
function shownBox(item) {
  const box = layoutBox(item);
  const list = listOf(item);
  if (!list) {
    return box;
  }
  const { top } = layoutBox(list);
  const share = list.clientHeight / list.scrollHeight;
  return { ...box, top: top + (box.top - top) * share, bottom: top + (box.bottom - top) * share };
}
