// The WebAssembly features that a browser must have.
import binaryen from 'binaryen';
import { readText } from './project.js';

const { Features } = binaryen;

/** All that the module may use, by Binaryen's names. It refuses a module that uses more. */
export const FEATURES = {
  gc: Features.GC,
  'reference-types': Features.ReferenceTypes,
  'exception-handling': Features.ExceptionHandling,
  'bulk-memory': Features.BulkMemory | Features.BulkMemoryOpt,
  'nontrapping-float-to-int': Features.NontrappingFPToInt,
  'sign-ext': Features.SignExt,
  'mutable-globals': Features.MutableGlobals,
  multivalue: Features.Multivalue,
};

export const FEATURE_SET = Object.values(FEATURES).reduce((set, feature) => set | feature, 0);

/** A tiny module that uses all of them. The element asks the browser to validate it before it downloads the game. */
export function assembleProbe() {
  const probe = binaryen.parseText(readText('build-tools/src/main/js/probe.wat'));
  probe.setFeatures(FEATURE_SET);
  return [...probe.emitBinary()];
}
