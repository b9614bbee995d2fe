// Internal: small tools that the parts of the HUD share.

/** Positions in the picture come from Java as whole numbers, with this many to its width or its height. */
const PLACE_STEPS = 10_000;

/**
 * The element under a root whose `data-hud` is a name.
 *
 * @param {ParentNode} root
 * @param {string} name
 */
export function part(root, name) {
  return /** @type {HTMLElement} */ (root.querySelector(`[data-hud=${name}]`));
}

/**
 * Sets the class "on", which the style sheets show or animate.
 *
 * @param {Element} element
 * @param {boolean} isOn
 */
export function setOn(element, isOn) {
  element.classList.toggle('on', isOn);
}

/**
 * Shows an element with a text, or with the empty one hides it.
 *
 * @param {Element} element
 * @param {string} text
 */
export function showText(element, text) {
  element.textContent = text;
  setOn(element, text !== '');
}

/**
 * A copy of the content of a `<template data-hud>`.
 *
 * @param {ParentNode} root
 * @param {string} name
 */
export function stamp(root, name) {
  const template = /** @type {HTMLTemplateElement} */ (part(root, name));
  return /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
}

/**
 * Gives a row so many copies of a template, and returns them.
 *
 * @param {ParentNode} root
 * @param {HTMLElement} row
 * @param {string} template
 * @param {number} length
 */
export function fillRow(root, row, template, length) {
  const items = Array.from({ length }, (_, index) => row.children[index] ?? stamp(root, template));
  if (row.childElementCount !== length) {
    row.replaceChildren(...items);
  }
  return /** @type {HTMLElement[]} */ (items);
}

/** @param {number} steps */
export function shareOfPicture(steps) {
  return steps / PLACE_STEPS;
}

/**
 * Puts an element over a point of the picture.
 *
 * @param {HTMLElement} element
 * @param {number} x From the left.
 * @param {number} y From the top.
 */
export function place(element, x, y) {
  element.style.setProperty('--x', String(shareOfPicture(x)));
  element.style.setProperty('--y', String(shareOfPicture(y)));
}

/**
 * Whether the player has asked for reduced motion.
 *
 * @param {Element} element Any in the overlay.
 */
export function isCalm(element) {
  return element.closest('.calm') !== null;
}

/**
 * Plays a short motion in answer to something, from its start however soon it comes again.
 *
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} milliseconds
 */
export function react(element, keyframes, milliseconds) {
  if (!isCalm(element)) {
    element.animate(keyframes, { duration: milliseconds, easing: 'ease-out' });
  }
}

/** @type {PropertyIndexedKeyframes} */
export const SHAKE = { translate: ['0', '-0.25em', '0.2em', '-0.12em', '0.06em', '0'] };

/** @type {PropertyIndexedKeyframes} */
export const SWELL = { scale: [1, 1.45, 1], offset: [0, 0.25] };
