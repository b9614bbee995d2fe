// One field of the format, drawn from its definition. Objects, lists and choices of form are fields within fields.
import { Undo2 } from 'lucide-preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { describePath, fieldsOf, valueAt, withValueAt } from '../json/values.js';
import { inWords } from '../room/things.js';
import { childOf, hasType, isName, isVector } from '../schema/schema.js';
import { IconButton } from '../ui/button.jsx';
import { AnimationsControl } from './animations.jsx';
import { ListControl, MapControl, ObjectControl, UnionControl } from './compound-controls.jsx';
import { DeathFlagsControl } from './death-flags.jsx';
import { Fold, usePointedPath } from './fold.jsx';
import { ColourInput, FlagInput, JsonInput, NumberInput, TextInput, VectorInput, describeLimits } from './inputs.jsx';
import { ScriptsControl } from './lua-scripts.jsx';

/** @import { ComponentChildren, FunctionComponent } from 'preact' */
/** @import { Path } from '../json/parse.js' */
/** @import { Schema } from '../schema/schema.js' */

/**
 * @typedef {object} FieldProps
 * @property {string} name Its name in the file. For an item of a list, the list's.
 * @property {string} label
 * @property {Path} path In its file.
 * @property {Schema} schema
 * @property {any} value Undefined unless it is written here.
 * @property {any} [inherited]
 * @property {string} [source] The model that it inherits from.
 * @property {boolean} [isRequired]
 * @property {string} [id] That of its control, for its label.
 * @property {(value: any, path?: Path) => void} onChange The path is that of the field within it that has changed.
 */

/** For the fields whose names in the file are too short to be understood by themselves. */
const LABELS = new Map([
  ['at', 'Place'],
  ['contents', 'Drops'],
  ['do', 'Actions'],
  ['dwell', 'Wait at ends'],
  ['when', 'Wired to'],
]);

/** @param {string} name A field's. */
export function labelOf(name) {
  return LABELS.get(name) ?? inWords(name);
}

/** @param {FieldProps & {buttons?: ComponentChildren}} props */
export function Field({ buttons, ...props }) {
  const { label, path, schema, value, inherited, source, isRequired, onChange } = props;
  const id = useId();
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isPointedAt = describePath(usePointedPath() ?? []) === describePath(path);
  useEffect(() => void (isPointedAt && element.current?.scrollIntoView({ block: 'center' })), [isPointedAt]);

  const { Control, isLarge } = controlFor(props);
  const control = () => <Control {...props} id={id} onChange={(next, inner) => onChange(next, inner ?? path)} />;
  const from = inherited !== undefined && source ? [`${value === undefined ? 'from' : 'overrides'} ${source}`] : [];
  const notes = [...from, ...describeLimits(inherited === undefined ? schema : { ...schema, default: undefined })].join(
    ' · ',
  );
  const help = (schema.description || notes) && (
    <p class="help">
      {withoutMarkdown(schema.description ?? '')} <span>{notes}</span>
    </p>
  );
  const canReset = value !== undefined && !isRequired;
  const aside =
    buttons ?? (canReset && <IconButton icon={Undo2} label={`Reset ${label}`} onClick={() => onChange(undefined)} />);
  const classes = ['field', value !== undefined && 'set', isPointedAt && 'pointed'].filter(Boolean).join(' ');
  return (
    <div class={classes} ref={element} data-path={describePath(path)}>
      {isLarge ? (
        <Fold title={titleOf(label, value ?? inherited)} aside={aside} paths={[path]} startsOpen={isSmall(value)}>
          {() => [help, control()]}
        </Fold>
      ) : (
        <>
          <div class="field-row">
            {label && <label for={id}>{label}</label>}
            {control()}
            <span class="field-buttons">{aside}</span>
          </div>
          {help}
        </>
      )}
    </div>
  );
}

/**
 * The props of one of an object's fields.
 *
 * @param {Pick<FieldProps, 'path' | 'schema' | 'value' | 'inherited' | 'source' | 'onChange' | 'isRequired'>} owner
 * @param {string} name
 * @returns {FieldProps}
 */
export function propsOf({ path, schema, value, inherited, source, onChange, isRequired }, name) {
  return {
    name,
    label: labelOf(name),
    path: [...path, name],
    schema: childOf(schema, fieldsOf(value), name) ?? { description: 'The format has no such field.' },
    value: valueAt(value, [name]) ?? undefined,
    inherited: valueAt(inherited, [name]),
    source,
    isRequired: schema.required?.includes(name),
    onChange(child, inner) {
      const next = withValueAt(value, [name], child);
      onChange(Object.keys(next).length === 0 && !isRequired ? undefined : next, inner);
    },
  };
}

/**
 * @param {FieldProps} props
 * @returns {{Control: FunctionComponent<FieldProps>, isLarge?: boolean}} A large one folds away.
 */
export function controlFor({ name, schema, value }) {
  const { definition, type, anyOf } = schema;
  if (definition === 'DeathConfig') {
    return { Control: DeathFlagsControl, isLarge: true };
  } else if (definition === 'LuaScripts') {
    return { Control: ScriptsControl, isLarge: true };
  } else if (name === 'animations' && schema.group === 'Model') {
    return { Control: AnimationsControl, isLarge: true };
  } else if (definition === 'Texts' || definition === 'DeathStates') {
    return { Control: ListControl, isLarge: true };
  } else if (anyOf && !isName(schema)) {
    return { Control: UnionControl, isLarge: true };
  } else if (value !== undefined && !hasType(value, schema)) {
    return { Control: JsonInput };
  } else if (type === 'array') {
    return isVector(schema) ? { Control: VectorInput } : { Control: ListControl, isLarge: true };
  } else if (type === 'object') {
    return { Control: schema.properties ? ObjectControl : MapControl, isLarge: true };
  } else if (type === 'string' || anyOf) {
    return { Control: definition === 'Colour' ? ColourInput : TextInput };
  }
  return { Control: type === 'boolean' ? FlagInput : type ? NumberInput : JsonInput };
}

/** @param {string} description */
function withoutMarkdown(description) {
  return description.replaceAll('`', '').replace(/\[(.*?)]\(.*?\)/g, '$1');
}

/** @param {unknown} value Whether it is short enough to be shown without being asked for. */
function isSmall(value) {
  return value !== undefined && JSON.stringify(value).length < 400;
}

/**
 * @param {string} label
 * @param {unknown} value
 */
function titleOf(label, value) {
  return Array.isArray(value) && value.length > 0 ? `${label} (${value.length})` : label;
}
