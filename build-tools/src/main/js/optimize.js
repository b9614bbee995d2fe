// Shrinks the WebAssembly module with Binaryen.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { FEATURES } from './features.js';

const WASM_OPT = createRequire(import.meta.url).resolve('binaryen/bin/wasm-opt');

const OPTIONS = [...Object.keys(FEATURES).map((feature) => `--enable-${feature}`), '-Oz', '--converge'];

/**
 * It takes most of a minute, so the last result is kept.
 *
 * @param {string} file The module as TeaVM wrote it.
 * @param {string} cache A folder.
 */
export function optimize(file, cache) {
  const key = createHash('sha256').update(fs.readFileSync(file)).update(fs.readFileSync(WASM_OPT));
  const result = path.join(cache, `${key.update(OPTIONS.join()).digest('hex')}.wasm`);
  if (!fs.existsSync(result)) {
    fs.rmSync(cache, { recursive: true, force: true });
    fs.mkdirSync(cache, { recursive: true });
    // An interrupted run must not leave half a file under the result's name.
    const partial = path.join(cache, 'partial.wasm');
    execFileSync(process.execPath, [WASM_OPT, file, ...OPTIONS, '-o', partial], { stdio: 'inherit' });
    fs.renameSync(partial, result);
  }
  return fs.readFileSync(result);
}
