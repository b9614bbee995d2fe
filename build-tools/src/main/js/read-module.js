// Reads what a module that TeaVM wrote will ask of its runtime.
import typedBinaryen from 'binaryen';
import { FEATURE_SET } from './features.js';

/** @type {any} Its declarations lack the accessors of expressions. */
const binaryen = typedBinaryen;
const { ArrayNewFixed, Block, Call, GlobalGet, GlobalSet, RefFunc } = binaryen;

/**
 * @typedef {object} ModuleNeeds
 * @property {string[]} imports The names of the functions that it imports.
 * @property {string[][]} scripts For each `@JSBody`, its parameters and then its body.
 * @property {string[]} callbacks The functions that it hands to JavaScript to call, by Binaryen's names for them.
 */

/**
 * @param {Uint8Array} wasm Before Binaryen has rearranged it.
 * @returns {typedBinaryen.Module}
 */
export function parseModule(wasm) {
  return binaryen.readBinary(wasm, FEATURE_SET);
}

/**
 * @param {typedBinaryen.Module} module
 * @returns {ModuleNeeds}
 */
export function needsOf(module) {
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  const imports = new Map(functions.filter(({ base }) => base).map(({ name, base }) => [name, base]));
  const calls = functions.flatMap(({ body }) => topLevelCalls(body));
  const strings = stringConstants(module, topLevelCalls(binaryen.getFunctionInfo(module.getStart()).body));
  // Each is createFunction(toJs(parameter), ..., toJs(body)).
  const scripts = calls
    .filter((call) => imports.get(Call.getTarget(call))?.startsWith('createFunction'))
    .map((call) => Call.getOperands(call).map((/** @type {number} */ toJs) => strings(Call.getOperandAt(toJs, 0))));
  const callbacks = calls
    .filter((call) => imports.has(Call.getTarget(call)))
    .flatMap((call) => Call.getOperands(call))
    .filter((operand) => isA(binaryen.RefFuncId, operand))
    .map((reference) => RefFunc.getFunc(reference));
  return { imports: [...imports.values()], scripts, callbacks: [...new Set(callbacks)] };
}

/**
 * The calls that a function makes as statements of their own, or to set a global.
 *
 * @param {number} body
 * @returns {number[]}
 */
function topLevelCalls(body) {
  const statements = body && isA(binaryen.BlockId, body) ? Block.getChildren(body) : [];
  return statements
    .map((/** @type {number} */ it) => (isA(binaryen.GlobalSetId, it) ? GlobalSet.getValue(it) : it))
    .filter((/** @type {number} */ it) => isA(binaryen.CallId, it));
}

/**
 * TeaVM keeps each string constant in a global. The start function passes those globals, in arrays, to a function that
 * fills them in order from the first data segment.
 *
 * @param {any} module
 * @param {number[]} startCalls
 * @returns {(globalGet: number) => string}
 */
function stringConstants(module, startCalls) {
  const texts = stringsOf(module);
  const globals = startCalls
    .flatMap((call) => Call.getOperands(call))
    .filter((operand) => isA(binaryen.ArrayNewFixedId, operand))
    .flatMap((array) => ArrayNewFixed.getValues(array))
    .map((get) => GlobalGet.getName(get));
  if (globals.length !== texts.length) {
    throw new Error(`The module has ${texts.length} strings in ${globals.length} globals. Has TeaVM changed?`);
  }
  return (get) => texts[globals.indexOf(GlobalGet.getName(get))];
}

/**
 * The texts of the string constants, by TeaVM's numbers.
 *
 * @param {any} module
 */
export function stringsOf(module) {
  return decodeStrings(new Uint8Array(module.getDataSegmentInfo(module.getDataSegmentByIndex(0)).data));
}

/**
 * Each string is its length in LEB128, and then each of its UTF-16 units as UTF-8 would write it.
 *
 * @param {Uint8Array} bytes
 */
function decodeStrings(bytes) {
  let at = 0;
  /** @returns {number} */
  const readLength = () => (bytes[at] < 0x80 ? bytes[at++] : (bytes[at++] & 0x7f) + 0x80 * readLength());
  const readUnit = () => {
    const lead = bytes[at++];
    if (lead < 0x80) {
      return lead;
    }
    const twoBytes = ((lead & 0x1f) << 6) | (bytes[at++] & 0x3f);
    return lead < 0xe0 ? twoBytes : (twoBytes << 6) | (bytes[at++] & 0x3f);
  };
  const strings = [];
  while (at < bytes.length) {
    strings.push(Array.from({ length: readLength() }, () => String.fromCharCode(readUnit())).join(''));
  }
  return strings;
}

/**
 * @param {number} kind
 * @param {number} expression
 */
function isA(kind, expression) {
  return binaryen.getExpressionId(expression) === kind;
}
