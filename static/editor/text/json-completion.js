// Completes the fields and the names of a level or a game, from the format's definitions.
import { getLocation, parse } from 'jsonc-parser';
import { fieldsOf, valueAt } from '../json/values.js';
import { MANIFEST } from '../project/project.js';
import { GAME, LEVEL, childOf, propertiesOf, schemaAt, variantFor, variantsOf } from '../schema/schema.js';

/** @import { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete' */
/** @import { Project } from '../project/project.js' */
/** @import { Names } from '../schema/names.js' */
/** @import { Schema } from '../schema/schema.js' */

/**
 * Null for a file whose format is not known, such as a language's.
 *
 * @param {Project} project
 * @param {string} file
 */
export function schemaOfFile(project, file) {
  const field = ['models', 'looks', 'themes'].find((name) => project.locate([name]).file === file);
  if (file === MANIFEST) {
    return GAME;
  }
  return project.rooms.some((room) => room.file === file) ? LEVEL : field ? childOf(GAME, {}, field) : null;
}

/**
 * The text is read leniently, as it is seldom JSON in the middle of a word.
 *
 * @param {CompletionContext} context
 * @param {Schema} root
 * @param {Names} names
 * @returns {CompletionResult | null}
 */
export function completeJson(context, root, names) {
  const text = context.state.doc.toString();
  const word = context.matchBefore(/"[\w@$./-]*|\w*/);
  const { path, isAtPropertyKey, previousNode } = getLocation(text, context.pos);
  const isAfterWord = previousNode && word?.text === '"' && previousNode.offset < word.from;
  if (!word || (word.text === '' && !context.explicit) || isAfterWord) {
    return null;
  }
  const value = parse(text, [], { allowTrailingComma: true });
  const ownerPath = isAtPropertyKey ? path.slice(0, -1) : path;
  const schema = schemaAt(root, value, ownerPath);
  if (!schema) {
    return null;
  }
  const key = String(path.findLast((step) => typeof step === 'string'));
  const options = isAtPropertyKey ? fieldOptions(schema, valueAt(value, ownerPath)) : valueOptions(schema, key, names);
  const isQuoted = word.text.startsWith('"');
  const rest = isQuoted ? /^[\w@$./-]*"/.exec(text.slice(context.pos, context.pos + 100)) : null;
  const end = context.pos + (rest?.[0].length ?? 0);
  const hasColon = /^\s*:/.test(text.slice(end, end + 10));
  return {
    from: word.from + Number(isQuoted),
    options: options.map((option) => ({
      ...option,
      apply(view) {
        const written = option.type === 'keyword' ? option.label : JSON.stringify(option.label);
        const insert = isAtPropertyKey && !hasColon ? `${written}: ` : written;
        view.dispatch({
          changes: { from: word.from, to: end, insert },
          selection: { anchor: word.from + insert.length },
        });
      },
    })),
  };
}

/**
 * An action that has no verb yet is offered the verbs.
 *
 * @param {Schema} schema
 * @param {unknown} owner
 * @returns {Completion[]}
 */
function fieldOptions(schema, owner) {
  const written = Object.keys(fieldsOf(owner));
  const form = variantFor(schema, fieldsOf(owner));
  const others = variantsOf(schema).filter(({ required }) => required);
  const isOpen = others.length > 1 && !written.includes(form.required?.[0] ?? '');
  const fields = isOpen ? others.map((other) => propertiesOf(other)[0]) : propertiesOf(form);
  return fields
    .filter(([name]) => !written.includes(name))
    .map(([label, { description }]) => ({ label, type: 'property', info: description }));
}

/**
 * @param {Schema} schema
 * @param {string} key
 * @param {Names} names
 * @returns {Completion[]}
 */
function valueOptions(schema, key, names) {
  return variantsOf(schema).flatMap((form) => {
    if (form.type === 'boolean') {
      return ['true', 'false'].map((label) => ({ label, type: 'keyword' }));
    }
    return form.type === 'string' || form.anyOf
      ? names.for(form, key).map((label) => ({ label, type: 'constant' }))
      : [];
  });
}
