// What the text panel can show: a file, or a Lua script that is written inside one.
import { fieldsOf, startsWith, textsOf } from '../json/values.js';
import { MANIFEST, fileNamed } from '../project/project.js';

/** @import { Problem } from '../engine/problems.js' */
/** @import { Path } from '../json/parse.js' */
/** @import { Project } from '../project/project.js' */
/** @import { TextSource } from '../ui/layout.js' */

const SCRIPT_ERROR = /line (\d+) of the script: (.*)/s;

/**
 * @param {Project} project
 * @returns {TextSource[]}
 */
export function sourcesOf(project) {
  const files = [...project.files].filter(([, content]) => typeof content === 'string').map(([file]) => ({ file }));
  const scripts = [{ file: MANIFEST, path: [] }, ...project.rooms].flatMap(({ file, path }) => {
    const names = Object.keys(fieldsOf(project.valueAt({ file, path: [...path, 'lua'] })));
    return names.map((name) => sourceOfScript(project, file, [...path, 'lua', name]));
  });
  return [...files, ...scripts.filter(({ script }) => script)];
}

/**
 * @param {Project} project
 * @param {string} file
 * @param {Path} path Where it is written, or its own file is named.
 * @returns {TextSource}
 */
export function sourceOfScript(project, file, path) {
  const written = project.valueAt({ file, path });
  return typeof written === 'string' && project.files.has(fileNamed(written))
    ? { file: fileNamed(written) }
    : { file, script: path };
}

/** @param {TextSource} source */
export function nameOf({ file, script }) {
  return script ? `${script.at(-1)} (Lua in ${file})` : file;
}

/** @param {TextSource} source */
export function isLua({ file, script }) {
  return script !== undefined || /\.lua$/i.test(file);
}

/**
 * @param {Project} project
 * @param {TextSource} source
 */
export function readSource(project, { file, script }) {
  return script ? textsOf(project.valueAt({ file, path: script })).join('\n') : project.text(file);
}

/**
 * @param {Project} project
 * @param {TextSource} source
 * @param {string} text
 */
export function writeSource(project, { file, script }, text) {
  return script ? project.withValue({ file, path: script }, text.split('\n')) : project.withTyped(file, text);
}

/**
 * Those that lie in a source, at their places in its text.
 *
 * @param {Project} project
 * @param {TextSource} source
 * @param {Problem[]} problems
 */
export function problemsIn(project, source, problems) {
  const { file, script } = source;
  const inFile = problems.filter((problem) => problem.file === file);
  if (!script) {
    return inFile;
  }
  const lines = readSource(project, source).split('\n');
  return inFile
    .filter(({ path }) => path && startsWith(path, script))
    .map((problem) => {
      const [, line = '1', message = problem.message] = SCRIPT_ERROR.exec(problem.message) ?? [];
      const upToIt = lines.slice(0, Number(line));
      const to = upToIt.join('\n').length;
      return { ...problem, message, from: to - (upToIt.at(-1)?.length ?? 0), to };
    });
}
