// Wires: what sets a flag or turns on, joined to what waits for that.
import { describePath, freeName, itemsOf, textsOf, valueAt, walk } from '../json/values.js';
import { ensureId } from './references.js';

/** @import { Path } from '../json/parse.js' */
/** @import { Fields } from '../json/values.js' */
/** @import { Thing } from './things.js' */

const SWITCH_ROLES = ['switch', 'screw', 'plate'];
const POWERED_ROLES = ['gate', 'spring', 'screw_platform', 'rolling_rock', 'glow_pad'];

/** @param {Thing} thing */
export function canPower(thing) {
  return isSwitch(thing) || hookOf(thing) !== null || thing.kind === 'wave';
}

/** @param {Thing} thing */
export function canBePowered({ kind, model }) {
  const moves = model.role !== 'geyser' && itemsOf(model.path).length > 0;
  return kind === 'exit' || kind === 'trigger' || POWERED_ROLES.includes(model.role) || moves;
}

/**
 * @param {Thing[]} things
 * @returns {Thing[]}
 */
export function wiresAmong(things) {
  const waits = things.flatMap((target) => waitsOf(target).map((wait) => ({ ...wait, target })));
  /** @type {Map<string, Thing>} */
  const sources = new Map();
  for (const thing of waits.length > 0 ? things : []) {
    signalsOf(thing).forEach((name) => sources.set(name, sources.get(name) ?? thing));
  }
  return waits.flatMap(({ name, path, target }) => {
    const source = sources.get(name);
    if (!source?.box || !target.box || source === target) {
      return [];
    }
    const label = `Wire from ${source.label.toLowerCase()} to ${target.label.toLowerCase()}`;
    /** @type {[Thing, Thing]} */
    const ends = [source, target];
    return [{ kind: 'wire', key: describePath(path), path, label, fields: {}, model: {}, box: null, ends }];
  });
}

/**
 * The wires that would lead from nothing once some things are gone. A trigger keeps its flag, or it would run at once.
 *
 * @param {Thing[]} things All of a room's, with its wires.
 * @param {Thing[]} doomed
 */
export function looseWires(things, doomed) {
  const gone = new Set(doomed);
  const lasting = new Set(wiresAmong(things.filter((thing) => !gone.has(thing))).map(({ key }) => key));
  return things.filter((wire) => {
    const target = wire.ends?.[1];
    return target && target.kind !== 'trigger' && !gone.has(target) && !gone.has(wire) && !lasting.has(wire.key);
  });
}

/**
 * @param {Fields} level
 * @param {Thing} source One that `canPower`.
 * @param {Thing} target One that `canBePowered`.
 */
export function connect(level, source, target) {
  const consumer = valueAt(level, target.path);
  if (target.kind !== 'entity') {
    consumer.flag = ensureFlag(level, source);
    return;
  }
  const name = isSwitch(source) ? ensureId(level, valueAt(level, source.path)) : ensureFlag(level, source);
  const when = textsOf(target.model.when);
  if (!when.includes(name)) {
    consumer.when = [...when, name];
  }
}

/**
 * Returns the flag that a source sets, and has it set one if it does not.
 *
 * @param {Fields} level
 * @param {Thing} source
 * @returns {string}
 */
function ensureFlag(level, source) {
  const fields = valueAt(level, source.path);
  const hook = hookOf(source);
  const stem = source.kind === 'entity' ? `${fields.id ?? fields.model}-done` : `${source.kind}-done`;
  const newFlag = () => freeName(stem, textsOf([...walk(level)].map(({ value }) => value)));
  if (hook === null) {
    return typeof source.model.flag === 'string' ? source.model.flag : (fields.flag ??= newFlag());
  }
  const [known] = flagsSetBy(itemsOf(fields[hook]).filter((action) => action?.setFlag));
  const flag = known ?? newFlag();
  if (!known) {
    fields[hook] = [...itemsOf(fields[hook]), { setFlag: flag }];
  }
  return flag;
}

/** @param {Thing} thing */
function isSwitch({ model }) {
  return SWITCH_ROLES.includes(model.role);
}

/** @param {Thing} thing The script that runs when the player has dealt with it. */
function hookOf({ kind, model }) {
  if (kind === 'trigger') {
    return 'do';
  } else if (model.kind === 'enemy' || model.mode === 'container') {
    return 'onDeath';
  }
  return model.mode === 'pickup' ? 'onPickup' : null;
}

/**
 * @param {Thing} thing
 * @returns {{name: string, path: Path}[]}
 */
function waitsOf({ kind, fields, path }) {
  const field = kind === 'entity' ? 'when' : 'flag';
  if (kind === 'wave' || fields[field] === undefined) {
    return [];
  }
  return [...walk(fields[field], [...path, field])]
    .filter(({ value }) => typeof value === 'string')
    .map((each) => ({ name: each.value, path: each.path }));
}

/** @param {Thing} thing The names by which something can wait for it. */
function signalsOf(thing) {
  const { kind, fields, model } = thing;
  if (kind === 'entity') {
    return textsOf([model.kind === 'fixture' && fields.id, model.flag, ...flagsSetBy(model[hookOf(thing) ?? 'onUse'])]);
  }
  return textsOf([kind === 'wave' && fields.flag, ...flagsSetBy([fields.do, fields.onClear])]);
}

/** @param {unknown} script */
function flagsSetBy(script) {
  return textsOf([...walk(script)].map(({ value }) => value?.on !== false && value?.setFlag));
}
