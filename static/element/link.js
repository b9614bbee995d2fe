// Internal: instantiates the main module, and links the later parts to it. build-tools' optimize.js made them all of one.

/** Ends each string constant in a module's data. */
export const SEPARATOR = '\x03';

/**
 * @callback Load
 * @param {Uint8Array} wasm
 * @param {{installImports?: (imports: Record<string, any>) => void}} [options]
 * @returns {Promise<{exports: Record<string, any>, instance: WebAssembly.Instance, memory: WebAssembly.Memory}>}
 */

/**
 * @param {Load} load
 * @param {Uint8Array} wasm
 */
export async function loadMainModule(load, wasm) {
  const strings = new WebAssembly.Table({ element: 'externref', initial: 0 });

  let memory = /** @type {WebAssembly.Memory} */ ({});

  const loader = {
    strings,
    addStrings: (/** @type {number} */ address, /** @type {number} */ length) => {
      const data = new TextDecoder('utf-8', { ignoreBOM: true }).decode(new Uint8Array(memory.buffer, address, length));
      for (const text of data.split(SEPARATOR).slice(0, -1)) {
        strings.grow(1, text);
      }
    },
    refuse: () => {
      throw new Error('A method that is marked @OnDemand was called before its part had come');
    },
  };
  const { exports, instance } = await load(wasm, {
    installImports: (imports) => {
      memory = imports.env.memory;
      imports.loader = loader;
    },
  });
  const earlier = { ...instance.exports };
  return {
    exports,
    memory,
    /** Call for each part in its order. */
    linkPart: async (/** @type {Uint8Array<ArrayBuffer>} */ part) => {
      const linked = await WebAssembly.instantiate(part, { earlier, loader });
      Object.assign(earlier, linked.instance.exports);
    },
  };
}
