// Internal: lets TeaVM's runtime work under a content security policy.
import { sourceKey } from './source-key.js';

/**
 * A stand-in for `Function`, which a content security policy may forbid.
 *
 * @param {Map<number, Function>} precompiled By their source's key.
 */
export function withoutEval(precompiled) {
  return function (/** @type {string[]} */ ...source) {
    const global = /^return (\w+);$/.exec(source.join());
    if (global) {
      return () => Reflect.get(globalThis, global[1]);
    }
    // TeaVM asks for many that it never calls, and those are not kept.
    const compileWhenCalled = (/** @type {unknown[]} */ ...values) => new Function(...source)(...values);
    return precompiled.get(sourceKey(source)) ?? compileWhenCalled;
  };
}
