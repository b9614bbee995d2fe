// The controls of single values. Each shows what is inherited, or the default, until it has a value of its own.
import { useId, useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { format } from '../json/format.js';
import { parseTree } from '../json/parse.js';
import { itemsOf } from '../json/values.js';
import { inWords } from '../room/things.js';
import { resolve } from '../schema/schema.js';

/** @import { Schema } from '../schema/schema.js' */
/** @import { FieldProps } from './field.jsx' */

/** Names of which only those that are listed can be right. */
const CLOSED_NAMES = [
  'ModelName',
  'LookName',
  'FigureName',
  'ThemeName',
  'RoomName',
  'GiftName',
  'EndingName',
  'WorldName',
];

/** @param {FieldProps} props */
export function FlagInput({ id, label, schema, value, inherited, onChange, isRequired }) {
  const fallback = inherited ?? schema.default;
  return (
    <input
      type="checkbox"
      id={id}
      aria-label={label}
      checked={(value ?? fallback) === true}
      onChange={({ currentTarget: { checked } }) => onChange(checked === fallback && !isRequired ? undefined : checked)}
    />
  );
}

/** @param {FieldProps} props */
export function TextInput({ id, label, name, schema, value, inherited, onChange, isRequired }) {
  const names = useApp().editor.names.value.for(schema, name);
  const list = useId();
  const fallback = String(inherited ?? schema.default ?? '');
  if (schema.enum || CLOSED_NAMES.includes(schema.definition ?? '')) {
    return (
      <Picker
        {...{ id, label, onChange }}
        choices={names}
        value={String(value ?? fallback)}
        isSet={value !== undefined}
      />
    );
  }
  const take = (/** @type {string} */ text) => onChange(text === '' && !isRequired ? undefined : text);
  // An id's references follow it, which half a word must not disturb.
  const isRenaming = schema.definition === 'Id';
  return (
    <>
      <input
        id={id}
        aria-label={label}
        list={names.length > 0 ? list : undefined}
        key={isRenaming ? value : undefined}
        {...(isRenaming ? { defaultValue: String(value ?? '') } : { value: String(value ?? '') })}
        placeholder={fallback}
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => isRenaming || take(currentTarget.value)}
        onChange={({ currentTarget }) => isRenaming && take(currentTarget.value)}
      />
      {names.length > 0 && (
        <datalist id={list}>
          {names.map((each) => (
            <option value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

/**
 * @param {object} props
 * @param {string} [props.id]
 * @param {string} props.label
 * @param {string[]} props.choices
 * @param {string} props.value One that is not among the choices is shown as it is written.
 * @param {boolean} [props.isSet]
 * @param {(value: string) => void} props.onChange
 */
export function Picker({ id, label, choices, value, isSet = true, onChange }) {
  const chosen = choices.find((choice) => choice === value) ?? value;
  return (
    <select
      id={id}
      aria-label={label}
      class={isSet ? undefined : 'unset'}
      value={chosen}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {!choices.includes(chosen) && <option value={chosen}>{chosen}</option>}
      {choices.map((choice) => (
        <option value={choice}>{inWords(choice)}</option>
      ))}
    </select>
  );
}

/**
 * What is typed is taken as soon as it is a number in range. Anything else stays in the box, marked, until it is left.
 *
 * @param {Pick<FieldProps, 'id' | 'label' | 'schema' | 'value' | 'inherited' | 'onChange' | 'isRequired'>} props
 */
export function NumberInput({ id, label, schema, value, inherited, onChange, isRequired }) {
  const [typed, setTyped] = useState(/** @type {{text: string, over: unknown} | null} */ (null));
  const text = typed && typed.over === value ? typed.text : String(value ?? '');
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const isWhole = schema.type === 'integer';
  const fits = (/** @type {number} */ number) =>
    number >= minimum && number <= maximum && (!isWhole || Number.isInteger(number));

  /** @param {HTMLInputElement} input */
  function take({ value: written, valueAsNumber, validity }) {
    const isCleared = written === '' && !validity.badInput && !isRequired;
    const next = fits(valueAsNumber) ? valueAsNumber : isCleared ? undefined : value;
    setTyped({ text: written, over: next });
    if (next !== value) {
      onChange(next);
    }
  }

  return (
    <input
      type="number"
      id={id}
      aria-label={label}
      aria-invalid={text !== '' && !fits(Number(text))}
      step={isWhole ? 1 : maximum <= 2 ? 0.01 : 'any'}
      value={text}
      placeholder={String(inherited ?? schema.default ?? '')}
      onInput={({ currentTarget }) => take(currentTarget)}
      onBlur={() => setTyped(null)}
    />
  );
}

/** @param {FieldProps} props */
export function VectorInput({ label, schema, value, inherited, onChange }) {
  const length = schema.minItems ?? 3;
  const fallback = itemsOf(inherited ?? schema.default);
  const axes = /\[(.*)]/.exec(schema.title ?? '')?.[1].split(', ') ?? ['x', 'y', 'z', 'w'];
  const numbers = Array.from({ length }, (_, axis) => itemsOf(value)[axis] ?? fallback[axis] ?? 0);
  return (
    <div class="vector">
      {numbers.map((_, axis) => (
        <NumberInput
          label={`${label}, ${axes[axis]}`}
          schema={resolve(schema.items ?? {})}
          value={itemsOf(value)[axis]}
          inherited={fallback[axis] ?? axes[axis]}
          isRequired
          onChange={(number) => onChange(numbers.with(axis, number))}
        />
      ))}
    </div>
  );
}

/** @param {FieldProps} props */
export function ColourInput({ id, label, schema, value, inherited, onChange }) {
  const colour = String(value ?? inherited ?? schema.default ?? '#ffffff').replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return (
    <input
      type="color"
      id={id}
      aria-label={label}
      value={colour}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

/** @param {FieldProps} props For a value that may be anything, or that has no place in the format. */
export function JsonInput({ id, label, value, onChange }) {
  const written = value === undefined ? '' : format(value, '').replace(/\n\s*/g, ' ');

  /** @param {HTMLInputElement} input */
  function take(input) {
    const tree = parseTree(input.value);
    input.setCustomValidity(tree || input.value === '' ? '' : 'This is not JSON. Put text in double quotes.');
    if (input.reportValidity()) {
      onChange(tree?.value);
    }
  }

  return (
    <input
      id={id}
      class="code"
      aria-label={label}
      key={written}
      defaultValue={written}
      onChange={({ currentTarget }) => take(currentTarget)}
    />
  );
}

/** @param {Schema} schema Its range and its default, in words. */
export function describeLimits(schema) {
  const { minimum, maximum = Infinity } = schema.type === 'array' ? resolve(schema.items ?? {}) : schema;
  const isBounded = (/** @type {number} */ limit) => Math.abs(limit) < 999_999;
  const range = isBounded(maximum) ? `${minimum} to ${maximum}` : `${minimum} or more`;
  const fallback = typeof schema.default === 'boolean' ? ['off', 'on'][Number(schema.default)] : schema.default;
  return [
    ...(minimum !== undefined && isBounded(minimum) && minimum !== maximum ? [range] : []),
    ...(fallback === undefined ? [] : [`default ${[fallback].flat().join(', ')}`]),
  ];
}
