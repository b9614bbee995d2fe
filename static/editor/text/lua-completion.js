// Completes what a script can use, from the file that describes it to Lua's language server.

/** @import { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete' */

const KEYWORDS =
  'and break do else elseif end false for function if in local nil not or repeat return then true until while';
const GLOBALS = 'game self args math string table pairs ipairs tostring tonumber type';

/** A function or a field of `game`, after its comments. */
const GAME_MEMBER = /((?:^---.*\n)*)^(?:function )?game\.(\w+)(\(.*\))?/gm;

const ENTITY_FIELD = /^---@field (\w+) (\S+) ?(.*)/gm;

/**
 * @param {string} definitions The text of `orbfall.d.lua`.
 * @returns {(context: CompletionContext) => CompletionResult | null}
 */
export function luaCompleter(definitions) {
  const ofGame = [...definitions.matchAll(GAME_MEMBER)].map(([, comments, label, detail]) => {
    const info = comments.replace(/^---(@.*\n)?/gm, '').trim();
    return { label, detail, info: info || undefined, type: detail ? 'function' : 'property' };
  });
  const entity = definitions.split('---@class ').find((part) => part.startsWith('Entity')) ?? '';
  const ofEntity = [...entity.matchAll(ENTITY_FIELD)].map(([, label, detail, info]) => {
    return { label, detail, info: info || undefined, type: 'property' };
  });
  /** @type {(words: string, type: string) => Completion[]} */
  const listed = (words, type) => words.split(' ').map((label) => ({ label, type }));
  const anywhere = [...listed(GLOBALS, 'variable'), ...listed(KEYWORDS, 'keyword')];

  return (context) => {
    const before = context.matchBefore(/(\w+\.)?\w*/);
    if (!before || (before.text === '' && !context.explicit) || context.matchBefore(/--.*/)) {
      return null;
    }
    const [word, owner] = before.text.split('.').reverse();
    const options = owner === undefined ? anywhere : { game: ofGame, self: ofEntity }[owner];
    return options ? { from: context.pos - word.length, options, validFor: /^\w*$/ } : null;
  };
}
