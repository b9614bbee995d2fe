// Internal: instantiates a module that TeaVM has compiled. TeaVM's own `load` would add 2.4 kB to the first frame, for
// Node.js, Emscripten and stack traces.
import * as teavm from 'teavm-runtime';
import { withoutEval } from './without-eval.js';

/** @import { Load } from './link.js' */

const OPTIONS = { builtins: ['js-string'] };

/** A module that imports a string built-in with the wrong type, which only a browser that has them refuses. */
const BUILT_INS_PROBE = '\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02\x17\x01\x0ewasm:js-string\x04cast\0\0';

const MOST_BYTES = 2 ** 31 - 1;
const MOST_PAGES = 2 ** 15;
const HEAP_ALIGNMENT = 8;

/** @type {Load} */
export async function instantiateModule(wasm, { installImports } = {}) {
  // TypeScript's declarations lack the options.
  const { compile, validate } = /** @type {any} */ (WebAssembly);
  const module = await compile(wasm, OPTIONS);
  const imports = memoryImports(module);
  const exports = {};
  teavm.useFunction(withoutEval(teavm.precompiled));
  const runtime = teavm.defaults(imports, exports, !validate(new TextEncoder().encode(BUILT_INS_PROBE), OPTIONS));
  imports.teavmJso.javaObjectToJS = wrapJavaObject;
  installImports?.(imports);
  const instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports);
  runtime.supplyExports(instance.exports);
  for (const [name, value] of Object.entries(instance.exports)) {
    // What Java exports is in globals.
    if (value instanceof WebAssembly.Global) {
      Object.assign(exports, { [name]: value.value });
    }
  }
  return { exports, instance, memory: imports.env.memory };
}

/**
 * TeaVM's own keeps a `WeakRef` to each wrapper, to give the same one again. That holds it until the task ends, so a
 * loop would keep every snapshot that it took.
 *
 * @param {object | null} object
 * @param {new (object: object) => object} Wrapper
 */
function wrapJavaObject(object, Wrapper) {
  return object && new Wrapper(object);
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Record<string, any>}
 */
function memoryImports(module) {
  const [section] = WebAssembly.Module.customSections(module, 'teavm.memoryRequirements');
  const { min, dataSize } = JSON.parse(new TextDecoder().decode(section));
  const memory = new WebAssembly.Memory({ initial: min, maximum: MOST_PAGES });
  return {
    env: { memory },
    teavmMemory: {
      linearMemory: () => memory.buffer,
      notifyHeapResized() {},
      heapOffset: Math.ceil(dataSize / HEAP_ALIGNMENT) * HEAP_ALIGNMENT,
      maxSize: MOST_BYTES,
    },
  };
}
