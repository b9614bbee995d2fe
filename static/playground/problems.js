// The errors and warnings of a load, under the editor and in its gutter.
import { find, make, setText } from './dom.js';

/** @import { Editor } from './editor.js' */
/** @typedef {{ line: number | null, severity: 'error' | 'warning', message: string }} Problem */

const REPORT = /^level(?::(\d+))?: (error|warning): (.*)$/s;

/**
 * @param {Editor} editor
 * @param {string[]} reports Each as the element words it: `level:8: error: ...`.
 * @param {boolean} isLoaded
 */
export function showProblems(editor, reports, isLoaded) {
  const problems = reports.map((report) => parse(report, isLoaded ? 'warning' : 'error'));
  const errors = problems.filter((problem) => problem.severity === 'error').length;
  const status = find('#status', HTMLElement);
  if (!isLoaded) {
    status.className = 'error';
    setText(status, `${count(errors, 'error')}. The game keeps the last level that loaded.`);
  } else {
    status.className = problems.length > 0 ? 'warning' : '';
    setText(status, `Loaded, with ${count(problems.length, 'warning')}.`);
  }
  find('#problems', HTMLElement).replaceChildren(...problems.map((problem) => item(editor, problem)));
  editor.gutter.mark(problems);
}

/**
 * @param {string} report
 * @param {Problem['severity']} severity For a report that is not about the file, such as a lack of WebGL.
 * @returns {Problem}
 */
function parse(report, severity) {
  const match = REPORT.exec(report);
  if (!match) {
    return { line: null, severity, message: report };
  }
  return { line: Number(match[1]) || null, severity: match[2] === 'error' ? 'error' : 'warning', message: match[3] };
}

/**
 * @param {Editor} editor
 * @param {Problem} problem
 */
function item(editor, { line, severity, message }) {
  const text = `${line === null ? '' : `Line ${line}: `}${severity}: ${message}`;
  const button = make('button', { type: 'button', className: severity }, text);
  button.addEventListener('click', () => editor.goToLine(line ?? 1));
  return make('li', {}, button);
}

/**
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number || 'no'} ${noun}${number === 1 ? '' : 's'}`;
}
