import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Strings } from '../ui/strings.js';
import { bestMatch } from './match.js';
import { loadTranslation } from './translation.js';

const ENGINE_IN_FRENCH = { strings: { 'pause.title': 'Pause', 'pause.map': 'Carte' }, text: { sword: 'épée' } };

/** A game's strings for a player who wants some languages. Its one language file is for the first that it lists. */
async function stringsFor(tags, manifest, file) {
  const builtIn = tags.some((tag) => tag.startsWith('fr')) ? 'fr' : 'en';
  const files = { engine: builtIn === 'fr' ? ENGINE_IN_FRENCH : {}, adventure: {}, styles: '' };
  const customGame = { files: { text: async () => '' }, json: async () => file };
  const strings = new Strings();
  strings.use(await loadTranslation({ tags, builtIn, files, manifest, customGame }), { querySelectorAll: () => [] });
  return strings;
}

test('the nearest language is found', () => {
  assert.equal(bestMatch(['fr-CA'], ['fr-FR', 'fr', 'fr-CA']), 'fr-CA');
  assert.equal(bestMatch(['fr-CA'], ['fr-FR', 'fr']), 'fr');
  assert.equal(bestMatch(['FR_ca', 'en'], ['en', 'fr-FR']), 'fr-FR');
  assert.equal(bestMatch(['zh-TW'], ['zh-Hans', 'zh-Hant']), 'zh-Hant');
  assert.equal(bestMatch(['not a tag', 'de', 'en-GB'], ['fr', 'en']), 'en');
  assert.equal(bestMatch(['de'], ['fr']), undefined);
});

test('a game translates its text, and rewords the engine', async () => {
  const file = { text: { Moth: 'Phalène', Wings: 'Ailes' }, strings: { 'pause.title': 'Sieste' } };
  const manifest = { languages: { fr: 'fr.json' }, words: { 'hud.lives': 'Wings' } };
  const { t, text } = await stringsFor(['fr-BE'], manifest, file);

  assert.deepEqual(
    ['Moth', 'sword', 'Attic'].map((source) => text(source)),
    ['Phalène', 'épée', 'Attic'],
  );
  assert.deepEqual(
    ['pause.title', 'pause.map', 'hud.lives'].map((key) => t(key)),
    ['Sieste', 'Carte', 'Ailes'],
  );
});

test('plurals and numbers follow a language that only the game has', async () => {
  const forms = { one: '{$n} lampa', few: '{$n} lampy', many: '{$n} lamp', other: '{$n} lampy' };
  const strings = await stringsFor(['pl', 'fr'], { languages: { pl: 'pl.json' } }, { text: { '{$n} lamps': forms } });
  const lamps = (n) => {
    strings.readVariables = () => ({ n });
    return strings.text('{$n} lamps');
  };

  assert.deepEqual([1, 3, 5, 1.5].map(lamps), ['1 lampa', '3 lampy', '5 lamp', '1,5 lampy']);
  assert.equal(strings.t('pause.map'), 'Carte');
});

test('whatever is not a text counts as untranslated', async () => {
  const file = { text: { a: '', b: 7, c: null, d: { other: [] } }, strings: { 'pause.map': false } };
  const { t, text } = await stringsFor(['fr'], { languages: { fr: 'fr.json' } }, file);

  assert.deepEqual(
    ['a', 'b', 'c', 'd', 'constructor'].map((source) => text(source)),
    ['a', 'b', 'c', 'd', 'constructor'],
  );
  assert.equal(t('pause.map'), 'Carte');
});

test('a file of the wrong shape is refused by its name', async () => {
  await assert.rejects(stringsFor(['fr'], { languages: { fr: 'fr.json' } }, { Moth: 'Phalène' }), /^Error: fr\.json: /);
});
