// TeaVM keeps each string constant in a global, and lists them all in the start function, which costs 4 kB and ties
// every one to the main module. This puts them in a numbered table instead, to which each module adds its own as it
// starts. element/link.js keeps that table.
import { fieldsOf, moduleOf } from './module-text.js';
import { SEPARATOR } from '../../../../static/element/link.js';

const STRING = String.raw`\(global\.get (\$teavm@string<(\d+)>[^\s()]*)\)`;
const TO_JS = String.raw`\(call \S+::stringToJs\s+${STRING}\s+\)`;
const FILL = new RegExp(String.raw`\(call \$teavm@initStrings\s+\(array\.new_fixed \S+ \d+(?:\s+${STRING})+\s+\)\s+\)`);

/** TeaVM copies each name that it calls in JavaScript to a second global. */
const COPY = new RegExp(String.raw`\(global\.set (\$teavm\.js\.strings<\d+>\S*)\s+${TO_JS}\s+\)`, 'g');

/** A use of the table, as a Java string or a JavaScript one. */
const USE = /(?<=\((?:call \$javaString|table\.get \$strings) \(i32\.const )\d+/g;

/** It makes each Java string once, at its first use. */
const JAVA_STRING = `(func $javaString (type $lookUp) (param $place i32) (result (ref null $java.lang.String))
  (if (ref.is_null (array.get $javaStringArray (global.get $javaStrings) (local.get $place)))
    (then (array.set $javaStringArray (global.get $javaStrings) (local.get $place)
      (call $org.teavm.jso.impl.wasmgc.WasmGCJSRuntime::jsToString (table.get $strings (local.get $place))))))
  (array.get $javaStringArray (global.get $javaStrings) (local.get $place)))`;

export class StringConstants {
  /** @type {string[]} By TeaVM's numbers. */
  #texts;

  /** @type {Map<string, number>} The place in the table of each of TeaVM's numbers that a module has added. */
  #places = new Map();

  /** @param {string[]} texts By TeaVM's numbers. */
  constructor(texts) {
    this.#texts = texts;
  }

  /**
   * Makes a module's code use the table. The few strings that other globals hold keep their own.
   *
   * @param {string} module
   */
  useTable(module) {
    const fields = fieldsOf(module);
    const held = [...new Set(fields.filter((it) => it.startsWith('(global')).flatMap(numbersIn))];
    const heldGlobals = fields.filter((field) => held.includes(numberOfGlobal(field)));
    const copies = new Map([...module.matchAll(COPY)].map(([, copy, , number]) => [copy, number]));
    const rewrite = (/** @type {string} */ code) =>
      code
        .replace(FILL, () => heldGlobals.map(fillIn).join(' '))
        .replace(COPY, '(nop)')
        .replace(/\(global\.get (\$teavm\.js\.strings<[^\s()]*)\)/g, (_, copy) => asJs(copies.get(copy)))
        .replace(new RegExp(TO_JS, 'g'), (_, __, number) => asJs(number))
        .replace(new RegExp(STRING, 'g'), (get, _, number) => (held.includes(Number(number)) ? get : asJava(number)));

    const isReplaced = (/** @type {string} */ field) =>
      /^\((data|global \$teavm@string<|global \$teavm\.js\.strings<)/.test(field) && !heldGlobals.includes(field);
    return moduleOf([
      '(import "loader" "strings" (table $strings 0 externref))',
      ...fields.filter((it) => !isReplaced(it)).map((it) => (it.startsWith('(func') ? rewrite(it) : it)),
      `(global $javaStrings (ref $javaStringArray)
         (array.new_default $javaStringArray (i32.const ${this.#texts.length})))`,
      '(type $javaStringArray (array (mut (ref null $java.lang.String))))',
      '(type $lookUp (func (param i32) (result (ref null $java.lang.String))))',
      JAVA_STRING,
    ]);
  }

  /**
   * Gives a module the strings that it uses and no earlier module has, in the order of their use.
   *
   * @param {string} module
   */
  addTo(module) {
    /** @type {string[]} */
    const added = [];
    const numbered = module.replace(USE, (number) => {
      if (!this.#places.has(number)) {
        this.#places.set(number, this.#places.size);
        added.push(this.#texts[Number(number)]);
      }
      return String(this.#places.get(number));
    });
    if (added.some((text) => text.includes(SEPARATOR))) {
      throw new Error('A string constant has the character that parts one from the next');
    }
    const data = added.map((text) => text + SEPARATOR).join('');
    const fields = fieldsOf(numbered);
    const isStart = (/** @type {string} */ field) => field.startsWith('(start');
    return moduleOf([
      '(import "loader" "addStrings" (func $addStrings (param i32 i32)))',
      ...fields.filter((field) => !isStart(field)),
      `(data (i32.const 0) "${escaped(data)}")`,
      `(func $start
         (call $addStrings (i32.const 0) (i32.const ${Buffer.byteLength(data)}))
         ${fields.find(isStart)?.replace('start', 'call') ?? ''})`,
      '(start $start)',
    ]);
  }
}

/** @param {string | undefined} number */
function asJs(number) {
  return `(table.get $strings (i32.const ${number}))`;
}

/** @param {string} number */
function asJava(number) {
  return `(call $javaString (i32.const ${number}))`;
}

/** @param {string} field The numbers of the strings that it reads. */
function numbersIn(field) {
  return [...field.matchAll(new RegExp(STRING, 'g'))].map(([, , number]) => Number(number));
}

/** @param {string} field NaN unless it declares a string's global. */
function numberOfGlobal(field) {
  return Number(/^\(global \$teavm@string<(\d+)>/.exec(field)?.[1]);
}

/**
 * Code that makes a string's global the same as its entry in the table.
 *
 * @param {string} declaration
 */
function fillIn(declaration) {
  const global = `(global.get ${declaration.split(' ')[1]})`;
  const entry = asJava(String(numberOfGlobal(declaration)));
  const copy = (/** @type {string} */ field) =>
    `(struct.set $java.lang.String ${field} ${global} (struct.get $java.lang.String ${field} ${entry}))`;
  return `${copy('$vt')} ${copy('$characters')}`;
}

/** @param {string} text */
function escaped(text) {
  return Buffer.from(text).toString('hex').replace(/../g, '\\$&');
}
