// The game's errors and warnings, and the places in a project that they are about.
import { entriesAlong, pathAt } from '../json/parse.js';
import { describePath } from '../json/values.js';

/** @import { JsonNode, Path } from '../json/parse.js' */
/** @import { Project } from '../project/project.js' */

/**
 * @typedef {object} Problem
 * @property {'error' | 'warning'} severity
 * @property {string} message It begins with the path, where the game gives one.
 * @property {string} file
 * @property {number} from Where it is in the file's text.
 * @property {number} to
 * @property {number} line
 * @property {Path | null} path Null in a file that is not JSON.
 */

const REPORT = /^(?::(\d+))?: (error|warning): (.*)$/s;

/**
 * @param {string} report As the game words it: `rooms/porch.json:9: error: exits[0].to: ...`.
 * @param {Project} project
 * @returns {Problem}
 */
export function problemOf(report, project) {
  const file = [...project.files.keys()].find((name) => report.startsWith(`${name}:`)) ?? project.mainFile;
  const [, written = '1', severity = 'error', message = report] = REPORT.exec(report.replace(file, '')) ?? [];
  const line = Number(written);
  const text = project.text(file);
  const lines = text.split('\n', line);
  const lineEnd = lines.join('\n').length;
  const lineStart = lineEnd - (lines.at(-1)?.trimStart().length ?? 0);
  const tree = project.tree(file);
  const path = tree && (pathNamed(tree, message) ?? pathAt(tree, lineStart));
  const node = tree && path && entriesAlong(tree, path).at(-1)?.node;
  const isOnLine = node && node.start >= lineStart && node.end <= lineEnd;
  const [from, to] = isOnLine ? [node.start, node.end] : [lineStart, lineEnd];
  return { severity: severity === 'error' ? 'error' : 'warning', message, file, from, to, line, path };
}

/**
 * The path that a message begins with, as far as the file has it. Names may have any character in them.
 *
 * @param {JsonNode} tree
 * @param {string} message
 */
function pathNamed(tree, message) {
  /** @type {Path} */
  const path = [];
  const leadsOn = (/** @type {string | number} */ key) => {
    const start = describePath([...path, key]);
    return message.startsWith(start) && /^(: |[.[])/.test(message.slice(start.length));
  };
  for (let entry = tree.entries.find(({ key }) => leadsOn(key)); entry;) {
    path.push(entry.key);
    entry = entry.node.entries.find(({ key }) => leadsOn(key));
  }
  return path.length > 0 ? path : null;
}
