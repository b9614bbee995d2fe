// All the fields of what the Inspector shows: the usual ones first, and the others in the groups of the format.
import { useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { describePath, fieldsOf } from '../json/values.js';
import { inWords } from '../room/things.js';
import { propertiesOf } from '../schema/schema.js';
import { Field, labelOf, propsOf } from './field.jsx';
import { Fold } from './fold.jsx';

/** @import { ComponentChildren } from 'preact' */
/** @import { Place } from '../project/project.js' */
/** @import { Resolved } from '../room/models.js' */
/** @import { Schema } from '../schema/schema.js' */
/** @import { FieldProps } from './field.jsx' */

/** By the definitions that declare their fields. Any other is called by its own name. */
const GROUP_TITLES = new Map([
  ['', 'More'],
  ['Area', 'Box'],
  ['Model', 'Kind, look and animations'],
  ['Health', 'Health, death and defenses'],
  ['Ai', 'Behaviour'],
  ['Attack', 'As a projectile, or thrown'],
  ['HitSound', 'As a projectile, or thrown'],
  ['Loot', 'Loot and pickups'],
  ['Fixture', 'Switches and wires'],
  ['Link', 'Mount, weapon and summons'],
  ['Hooks', 'Scripts'],
  ['HazardTiming', 'Timing'],
]);

/**
 * @param {object} props
 * @param {Place} props.place
 * @param {Schema} props.schema An object's.
 * @param {string[]} props.usual The fields that come first, in their order.
 * @param {Resolved} [props.parent] What it inherits.
 * @param {(field: FieldProps) => ComponentChildren} [props.fieldFor] Draws a field its own way, or returns undefined.
 * @param {ComponentChildren} [props.children] They come after the usual fields.
 */
export function Form({ place, schema, usual, parent, fieldFor, children }) {
  const { editor } = useApp();
  const [query, setQuery] = useState('');
  const value = fieldsOf(editor.project.value.valueAt(place));
  const known = new Map(propertiesOf(schema));
  const unknown = Object.keys(value).filter((name) => !known.has(name));

  /** @type {FieldProps['onChange']} */
  const onChange = (next, path) => editor.set(place, next, path && describePath([place.file, ...path]));

  /** @param {string} name */
  function fieldOf(name) {
    const owner = {
      path: place.path,
      schema,
      value,
      inherited: parent?.fields,
      source: parent?.sources[name],
      isRequired: true,
    };
    const props = propsOf({ ...owner, onChange }, name);
    return fieldFor?.(props) ?? <Field key={name} {...props} />;
  }

  const others = [...known].filter(([name]) => !usual.includes(name));
  const groups = Map.groupBy(others, ([, { group = '' }]) => GROUP_TITLES.get(group) ?? inWords(group));
  const words = query.trim().toLowerCase();
  const found = [...known].filter(([name, { description }]) =>
    `${name} ${labelOf(name)} ${description}`.toLowerCase().includes(words),
  );
  return (
    <>
      {[...usual.filter((name) => known.has(name)), ...unknown].map(fieldOf)}
      {children}
      {others.length > 12 && (
        <input
          type="search"
          aria-label="Search all its fields"
          placeholder="Search all its fields"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      )}
      {words
        ? found.map(([name]) => fieldOf(name))
        : [...groups].map(([title, fields]) => {
            const names = fields.map(([name]) => name);
            const count = names.filter((name) => Object.hasOwn(value, name)).length;
            const aside = count > 0 && <span class="count">{count} changed</span>;
            return (
              <Fold
                key={title}
                kind="group"
                title={title}
                aside={aside}
                paths={names.map((name) => [...place.path, name])}
              >
                {() => names.map(fieldOf)}
              </Fold>
            );
          })}
    </>
  );
}
