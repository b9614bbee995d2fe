// Shrinks the WebAssembly module with Binaryen.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { FEATURES } from './features.js';
import { orderFunctions } from './order-functions.js';
import { needsOf, parseModule } from './read-module.js';

const WASM_OPT = createRequire(import.meta.url).resolve('binaryen/bin/wasm-opt');

/** The prefix of exports that last only while Binaryen works. */
const CALLBACK = 'callback';

/** TeaVM exports these for threads and for linking with C, and the game has neither. */
const UNUSED_EXPORTS = ['teavm_*', 'teavm.malloc', 'teavm.realloc', 'teavm.free'];

const OPTIONS = [
  ...Object.keys(FEATURES).map((feature) => `--enable-${feature}`),
  // JavaScript never looks inside a Java object, so types may be rewritten.
  '--closed-world',
  // It may drop a check whose only effect would be to trap. A null or a bad index that is used still traps.
  '--traps-never-happen',
  // Under gzip, repeated code costs less than a local or a parameter that would save repeating it.
  ...['--skip-pass=local-cse', '--skip-pass=merge-similar-functions'],
  ...UNUSED_EXPORTS.map((name) => `--remove-exports=${name}`),
  ...['-Oz', '--gufa-optimizing', '-Oz', '--type-refining-gufa', '--type-merging', '--generate-global-effects', '-Oz'],
  ...['--gufa', '--type-merging', '-Oz', '-Oz', '--reorder-types'],
  `--remove-exports=${CALLBACK}*`,
];

/**
 * @param {Uint8Array} wasm The module as TeaVM wrote it.
 * @param {string} cache A folder.
 */
export function optimize(wasm, cache) {
  return orderFunctions(runBinaryen(wasm, cache));
}

/**
 * It takes half a minute, so the last result is kept.
 *
 * @param {Uint8Array} wasm
 * @param {string} cache
 */
function runBinaryen(wasm, cache) {
  const input = exportCallbacks(wasm);
  const key = createHash('sha256').update(input).update(fs.readFileSync(WASM_OPT)).update(OPTIONS.join());
  const result = path.join(cache, `${key.digest('hex')}.wasm`);
  if (!fs.existsSync(result)) {
    fs.rmSync(cache, { recursive: true, force: true });
    fs.mkdirSync(cache, { recursive: true });
    // An interrupted run must not leave half a file under the result's name.
    const draft = path.join(cache, 'draft.wasm');
    fs.writeFileSync(draft, input);
    execFileSync(process.execPath, [WASM_OPT, draft, ...OPTIONS, '-o', draft], { stdio: 'inherit' });
    fs.renameSync(draft, result);
  }
  return fs.readFileSync(result);
}

/**
 * In a closed world only exports are called from outside, so Binaryen would empty the other functions that JavaScript
 * calls.
 *
 * @param {Uint8Array} wasm
 */
function exportCallbacks(wasm) {
  const module = parseModule(wasm);
  needsOf(module).callbacks.forEach((name, index) => module.addFunctionExport(name, CALLBACK + index));
  return module.emitBinary();
}
