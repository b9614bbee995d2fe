// Shrinks the WebAssembly module with Binaryen, and splits it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import binaryen from 'binaryen';
import { FEATURES } from './features.js';
import { runtimeSections } from './module-bytes.js';
import { assemble, disassemble } from './module-text.js';
import { orderFunctions } from './order-functions.js';
import { orderVariables } from './order-variables.js';
import { needsOf, parseModule, stringsOf } from './read-module.js';
import { ON_DEMAND, PARTS, setMarkedApart, splitModule } from './split-module.js';
import { StringConstants } from './string-constants.js';

const WASM_OPT = createRequire(import.meta.url).resolve('binaryen/bin/wasm-opt');

/** The prefix of exports that last only while Binaryen works. */
const CALLBACK = 'callback';

/** TeaVM exports these for threads and for linking with C, and the game has neither. */
const UNUSED_EXPORTS = ['teavm_*', 'teavm.malloc', 'teavm.realloc', 'teavm.free'];

const OPTIONS = [
  ...Object.keys(FEATURES).map((feature) => `--enable-${feature}`),
  // The later steps find these functions by their names.
  ...['--debuginfo', `--no-inline=*${ON_DEMAND}*`, '--no-inline=*::jsToString', '--no-inline=teavm@initStrings'],
  // A browser inlines less into a function the larger it is. Without this limit, a crowd takes a fifth longer to draw.
  '--one-caller-inline-max-function-size=400',
  // JavaScript never looks inside a Java object, so types may be rewritten.
  '--closed-world',
  // It may drop a check whose only effect would be to trap. A null or a bad index that is used still traps.
  '--traps-never-happen',
  // Under gzip, repeated code costs less than a local or a parameter that would save repeating it.
  ...['--skip-pass=local-cse', '--skip-pass=merge-similar-functions'],
  ...UNUSED_EXPORTS.map((name) => `--remove-exports=${name}`),
  ...['-Oz', '--gufa-optimizing', '-Oz', '--type-refining-gufa', '--type-merging', '--generate-global-effects', '-Oz'],
  ...['--gufa', '--type-merging', '-Oz', '-Oz'],
  `--remove-exports=${CALLBACK}*`,
];

/** How the type of a reference that cannot be null begins. JavaScript's strings keep theirs, which the browser prescribes. */
const NEVER_NULL = /\(ref (?!null|extern)/g;

/** These merge what `allowNulls` has made alike, and leave the types as wide as they are. */
const MERGES = [
  ...['coalesce-locals', 'vacuum', 'type-merging', 'duplicate-function-elimination', 'remove-unused-types'],
  ...['reorder-locals', 'reorder-types'],
];

/** The scripts that the result depends on. */
const STEPS = [
  'optimize',
  'features',
  'module-bytes',
  'module-text',
  'order-functions',
  'order-variables',
  'split-module',
  'string-constants',
  'type-groups',
];

/**
 * It takes most of a minute, so the last result is kept.
 *
 * @param {Uint8Array} wasm The module as TeaVM wrote it.
 * @param {string} cache A folder.
 * @returns {Record<string, Uint8Array>} Each of `PARTS`.
 */
export function optimize(wasm, cache) {
  const key = createHash('sha256').update(wasm).update(fs.readFileSync(WASM_OPT));
  STEPS.forEach((script) => key.update(fs.readFileSync(new URL(`${script}.js`, import.meta.url))));
  const result = path.join(cache, key.digest('hex'));
  if (!fs.existsSync(result)) {
    // An interrupted run must not leave half its files under the result's name.
    const draft = path.join(cache, 'draft');
    fs.rmSync(cache, { recursive: true, force: true });
    fs.mkdirSync(draft, { recursive: true });
    const whole = runBinaryen(wasm, path.join(draft, 'whole.wasm'));
    makeParts(whole).forEach((part, index) => fs.writeFileSync(path.join(draft, `${PARTS[index]}.wasm`), part));
    fs.renameSync(draft, result);
  }
  return Object.fromEntries(PARTS.map((name) => [name, fs.readFileSync(path.join(result, `${name}.wasm`))]));
}

/** @param {Uint8Array} whole */
function makeParts(whole) {
  const strings = new StringConstants(stringsOf(parseModule(whole)));
  const parts = splitModule(strings.useTable(allowNulls(disassemble(whole))));
  // No pass here may change a type: the parts can be linked only if theirs are the same.
  const finish = (/** @type {string} */ part) =>
    orderFunctions(assemble(orderVariables(strings.addTo(part)), ['reorder-functions']).emitBinary());
  const [main, ...later] = parts.map(finish);
  return [Buffer.concat([main, ...runtimeSections(whole)]), ...later];
}

/**
 * @param {Uint8Array} wasm
 * @param {string} file Where to work.
 */
function runBinaryen(wasm, file) {
  const module = parseModule(wasm);
  exportCallbacks(module);
  setMarkedApart(module);
  binaryen.setDebugInfo(true);
  fs.writeFileSync(file, module.emitBinary());
  binaryen.setDebugInfo(false);
  execFileSync(process.execPath, [WASM_OPT, file, ...OPTIONS, '-o', file], { stdio: 'inherit' });
  return fs.readFileSync(file);
}

/**
 * In a closed world only exports are called from outside, so Binaryen would empty the other functions that JavaScript
 * calls.
 *
 * @param {binaryen.Module} module
 */
function exportCallbacks(module) {
  needsOf(module).callbacks.forEach((name, index) => module.addFunctionExport(name, CALLBACK + index));
}

/**
 * Binaryen marks each reference that it has proved is never null, which leaves two forms of most types. With one form,
 * more locals and signatures are the same, and gzip saves 3 kB. A test of a type must still fail for null.
 *
 * @param {string} text
 */
function allowNulls(text) {
  const widened = text.replace(/^.*\(ref .*$/gm, (line) => {
    const tested = /^ *\((ref\.test|br_on_cast)/.test(line) ? line.lastIndexOf('(ref ') : line.length;
    return line.slice(0, tested).replace(NEVER_NULL, '(ref null ') + line.slice(tested);
  });
  return assemble(widened, MERGES).emitText();
}
