// The rooms that a project can begin as.

const TITLES = {
  sandbox: 'Try the rules',
  river: 'Ice on a river',
  graveyard: 'Waves and corpses',
  gatehouse: 'Switches and gates',
  duel: 'Dialogue and shots',
};

/** It can be finished as it is. */
export const NEW_ROOM = BUILD.examples['new.json'];

export const EXAMPLES = Object.entries(TITLES).map(([name, title]) => {
  return { name, title, text: BUILD.examples[`${name}.json`] };
});
