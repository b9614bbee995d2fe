// Internal: fills in the credits from the game's own.
import { isCalm, part } from '../../hud/dom.js';
import { find, setTexts, stamp } from '../dom.js';
import { pictureOf } from './pictures.js';

/** @import { CreditsSection } from '../../manifest.js' */
/** @import { Context } from '../screens.js' */

/** Of the roll, in lines of its text a second. */
const SPEED = 2.4;

/**
 * @param {HTMLElement} screen
 * @param {Context} context
 */
export function fillCredits(screen, context) {
  const sections = part(screen, 'credits-sections');
  sections.replaceChildren();
  context.readGame().credits?.forEach((section) => addSection(sections, section, context));
  setTexts(screen, { 'leave-credits': context.strings.t(isCalm(screen) ? 'start.continue' : 'credits.skip') });
  part(screen, 'roll').scrollTop = 0;

  const roll = find(screen, '.roll');
  const lines = (roll.offsetHeight - screen.offsetHeight) / parseFloat(getComputedStyle(roll).fontSize);
  roll.style.setProperty('--seconds', String(lines / SPEED));
}

/**
 * @param {HTMLElement} parent
 * @param {CreditsSection} spec
 * @param {Context} context
 */
function addSection(parent, { heading, text: paragraph, names }, context) {
  const { text } = context.strings;
  const section = stamp('credits-section', parent);
  const list = find(section, 'ul');
  find(section, 'h3').textContent = text(heading ?? '');
  find(section, 'p').textContent = text(paragraph ?? '');
  for (const { name, role, image } of names ?? []) {
    const entry = stamp('credit', list);
    entry.prepend(pictureOf(image ?? '', context) ?? '');
    find(entry, 'b').textContent = text(name);
    find(entry, 'span').textContent = text(role ?? '');
  }
  list.classList.toggle('cast', list.querySelector('.icon') !== null);
}
