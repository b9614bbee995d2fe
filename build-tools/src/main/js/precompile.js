// TeaVM's runtime makes functions from text, which a content security policy may forbid. This writes them out ahead.
import { sourceKey } from '../../../../static/element/source-key.js';
import { needsOf, parseModule } from './read-module.js';

/** The most arguments that a Java method may take from JavaScript. */
const MOST_ARGUMENTS = 6;

/**
 * Returns the runtime with the functions that the module needs before it. element/without-eval.js is the stand-in for
 * `Function` that looks them up.
 *
 * @param {string} runtime The text of TeaVM's runtime.
 * @param {Uint8Array} wasm
 */
export async function precompile(runtime, wasm) {
  const hooked = `let Function; export const useFunction = (standIn) => (Function = standIn);\n${runtime}`;
  const teavm = await import(`data:text/javascript,${encodeURIComponent(hooked)}`);
  const entries = new Map();
  for (const source of recordSources(teavm, needsOf(parseModule(wasm)))) {
    const body = source.at(-1)?.replace(/function \w+\(marker/, 'function (marker');
    entries.set(sourceKey(source), `function (${source.slice(0, -1).join(', ')}) { ${body} }`);
  }
  const table = [...entries].map(([key, code]) => `[${key}, ${code}],\n`).join('');
  return `export const precompiled = new Map([\n${table}]);\n${hooked}`;
}

/**
 * Puts the runtime through what the module will ask of it, and lists the arguments that it gives `Function`.
 *
 * @param {any} teavm
 * @param {import('./read-module.js').ModuleNeeds} needs
 */
function recordSources(teavm, needs) {
  /** @type {string[][]} */
  const sources = [];
  teavm.useFunction(function (/** @type {string[]} */ ...source) {
    // The runtime makes a hundred helpers that the module does not import, so only those that are called are listed.
    return () => {
      sources.push(source);
      return function () {};
    };
  });
  /** @type {any} */
  const imports = {};
  teavm.defaults(imports, {}, true);
  const { teavmJso } = imports;

  for (const name of needs.imports.filter((name) => /^(call|construct|arrayOf|createFunction)\w*\d$/.test(name))) {
    teavmJso[name]();
  }
  const javaClass = teavmJso.createClass('JavaClass', null, null);
  for (let length = 0; length <= MOST_ARGUMENTS; length++) {
    teavmJso.defineFunction({ length }, false);
    teavmJso.defineMethod(javaClass, 'method', { length: length + 1 }, false);
  }
  return [...sources, ...needs.scripts.map((script) => ['wrapCallFromJavaToJs', ...script])];
}
