// Makes TeaVM's output ready to ship. Takes Maven's target folder, and whether to run Binaryen.
import fs from 'node:fs';
import path from 'node:path';
import { optimize } from './optimize.js';
import { precompile } from './precompile.js';

const [target, usesBinaryen] = process.argv.slice(2);
const file = path.join(target, 'wasm/orbfall.wasm');
const wasm = fs.readFileSync(file);
const runtime = fs.readFileSync(path.join(target, 'wasm/wasm-runtime.js'), 'utf8');

const linked = path.join(target, 'linked');
fs.mkdirSync(linked, { recursive: true });
fs.writeFileSync(path.join(linked, 'wasm-runtime.js'), await precompile(runtime, wasm));
fs.writeFileSync(
  path.join(linked, 'orbfall.wasm'),
  usesBinaryen === 'true' ? optimize(file, path.join(target, 'binaryen')) : wasm,
);
