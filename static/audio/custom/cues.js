// Internal: lays a game's `cues` over the library's.

/** @typedef {{pitch?: number, events?: Record<string, string>, animations?: Record<string, string>}} Cue */
/** @typedef {Record<string, {extends?: string, look?: string}>} Models */

/**
 * @param {Record<string, Cue>} library By look.
 * @param {Record<string, Cue>} own The same.
 * @param {Models} models The game's. A new look sounds like the built-in model that its own model extends.
 */
export function mergeCues(library, own, models) {
  const cues = new Map(Object.entries(library));
  for (const [name, { look }] of Object.entries(models)) {
    const inherited = cues.get(builtInAncestorOf(name, models));
    if (look && inherited && !cues.has(look)) {
      cues.set(look, inherited);
    }
  }
  // The game's word for every look counts for more than the library's word for one.
  const { '*': forAll = {} } = own;
  for (const look of new Set([...cues.keys(), ...Object.keys(own)])) {
    const layers = [cues.get(look), forAll, own[look]];
    cues.set(look, {
      pitch: own[look]?.pitch ?? cues.get(look)?.pitch,
      events: layers.map((layer) => layer?.events ?? {}).reduce(withEvents),
      animations: Object.assign({}, ...layers.map((layer) => layer?.animations)),
    });
  }
  return Object.fromEntries([...cues].map(([look, cue]) => [look, coverDetails(cue, own[look], cues.get('*'))]));
}

/**
 * The game looks for `hit.heavy` in every entry before it looks for `hit`, so a look's own `hit` has to cover it.
 *
 * @param {Cue} merged
 * @param {Cue | undefined} own
 * @param {Cue | undefined} forAll
 */
function coverDetails(merged, { events = {} } = {}, forAll = {}) {
  const covered = Object.keys(forAll.events ?? {})
    .map((moment) => [moment, events[moment.split('.')[0]]])
    .filter(([, sound]) => sound !== undefined);
  return { ...merged, events: { ...Object.fromEntries(covered), ...merged.events } };
}

/**
 * A cue for `hit` also takes the place of those below it for `hit.heavy` and the like.
 *
 * @param {Record<string, string>} below
 * @param {Record<string, string>} above
 */
function withEvents(below, above) {
  const kept = Object.entries(below).filter(([moment]) => !Object.hasOwn(above, moment.split('.')[0]));
  return { ...Object.fromEntries(kept), ...above };
}

/**
 * The reader has refused models that extend each other in a circle.
 *
 * @param {string} name
 * @param {Models} models
 * @returns {string}
 */
function builtInAncestorOf(name, models) {
  const parent = Object.hasOwn(models, name) ? models[name].extends : undefined;
  return parent === undefined || parent === name ? name : builtInAncestorOf(parent, models);
}
