// Internal: finds the nearest of the languages that there are to those that are wanted.

/**
 * `fr-CA` finds itself, or else `fr`, or else `fr-FR`. Only then is the next wanted language tried.
 *
 * @param {string[]} wanted The most wanted first. Any text may be among them.
 * @param {string[]} offered
 * @returns {string | undefined} As it is spelt in `offered`.
 */
export function bestMatch(wanted, offered) {
  for (const want of wanted.flatMap(parse)) {
    const ranked = offered
      .flatMap((tag) => parse(tag).map((offer) => ({ tag, closeness: closeness(want, offer) })))
      .sort((one, other) => other.closeness - one.closeness);
    if (ranked[0]?.closeness > 0) {
      return ranked[0].tag;
    }
  }
  return undefined;
}

/**
 * Nothing for a tag that is not well formed.
 *
 * @param {string} tag
 */
function parse(tag) {
  try {
    return [new Intl.Locale(tag.replaceAll('_', '-'))];
  } catch {
    return [];
  }
}

/**
 * 0 for another language. The script counts for more than the region, as it does to a reader.
 *
 * @param {Intl.Locale} want
 * @param {Intl.Locale} offer
 */
function closeness(want, offer) {
  if (want.language !== offer.language) {
    return 0;
  }
  const byScript = want.maximize().script === offer.maximize().script ? 3 : 0;
  const byRegion = want.region === offer.region ? 2 : offer.region ? 0 : 1;
  return 1 + byScript + byRegion;
}
