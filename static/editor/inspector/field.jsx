// One field of the format, drawn from its definition. Objects, lists and choices of form are fields within fields.
import { ArrowUp, Plus, Trash2, Undo2 } from 'lucide-preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { useApp } from '../app.js';
import {
  describePath,
  fieldsOf,
  freeName,
  isObject,
  itemsOf,
  valueAt,
  withFieldRenamed,
  withValueAt,
} from '../json/values.js';
import { isPoint } from '../room/geometry.js';
import { HOOKS } from '../room/models.js';
import { inWords } from '../room/things.js';
import { childOf, hasType, isName, isVector, propertiesOf, resolve, variantFor, variantsOf } from '../schema/schema.js';
import { starterOf } from '../schema/starters.js';
import { Button, IconButton } from '../ui/button.jsx';
import { AnimationsControl } from './animations.jsx';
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

/** A longer list shows so many more at a time. */
const PAGE = 50;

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
  const notes = [...from, ...describeLimits(schema)].join(' · ');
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
    label: inWords(name),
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

/** @param {FieldProps} props Shows the fields that have a value, and the rest on request. */
export function ObjectControl(props) {
  const { schema, value, inherited, name, onChange } = props;
  const starter = useStarter();
  const [showsAll, setShowsAll] = useState(false);
  if (schema.required && value === undefined && inherited === undefined) {
    return <AddButton onClick={() => onChange(starter(schema, name))} />;
  }
  const all = [...new Set([...propertiesOf(schema).map(([field]) => field), ...Object.keys(fieldsOf(value))])];
  const used = all.filter(
    (field) => schema.required?.includes(field) || valueAt({ ...inherited, ...value }, [field]) !== undefined,
  );
  const shown = showsAll || all.length <= 6 ? all : used;
  return (
    <>
      {shown.map((field) => (
        <Field key={field} {...propsOf(props, field)} />
      ))}
      {shown.length < all.length && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {all.length - shown.length} more fields
        </Button>
      )}
    </>
  );
}

/** @param {FieldProps} props An inherited list is copied at its first change. An inherited script runs before its own. */
function ListControl({ name, label, path, schema, value, inherited, source, isRequired, onChange }) {
  const starter = useStarter();
  const pointedIndex = Number(usePointedPath()?.[path.length]) || 0;
  const [length, setLength] = useState(PAGE);
  const isHook = HOOKS.includes(name);
  const given = value ?? (isHook ? [] : (inherited ?? schema.default ?? []));
  const items = Array.isArray(given) ? given : [given];
  const itemSchema = resolve(variantFor(schema, []).items ?? {});
  const kinds = variantsOf(itemSchema).filter(({ required }) => required);
  const canDrop = !isRequired && (isHook || (inherited ?? schema.default) === undefined);

  /** @type {(next: unknown[], inner?: Path) => void} */
  const set = (next, inner) => onChange(next.length === 0 && canDrop ? undefined : next, inner);
  const add = (/** @type {Schema} */ form) => set([...items, starter(form, name)]);
  const end = Math.max(length, pointedIndex + 1);
  return (
    <>
      {isHook && itemsOf(inherited).length > 0 && (
        <p class="help">
          First come those of {source}: {itemsOf(inherited).map(labelOfItem).join(', ')}.
        </p>
      )}
      {items.slice(0, end).map((item, index) => (
        <Field
          {...{ name, path: [...path, index], value: item, isRequired: true }}
          label={isObject(item) ? labelOfItem(item) : ''}
          schema={kinds.length > 1 ? variantFor(itemSchema, item) : itemSchema}
          onChange={(next, inner) => set(items.with(index, next), inner)}
          buttons={
            <>
              {index > 0 && (
                <IconButton
                  icon={ArrowUp}
                  label="Move up"
                  onClick={() => set(items.toSpliced(index - 1, 2, item, items[index - 1]))}
                />
              )}
              <IconButton icon={Trash2} label={`Remove from ${label}`} onClick={() => set(items.toSpliced(index, 1))} />
            </>
          }
        />
      ))}
      {items.length > end && <Button onClick={() => setLength(end + PAGE)}>{items.length - end} more</Button>}
      {kinds.length > 1 ? (
        <select
          class="adder"
          aria-label={`Add to ${label}`}
          value=""
          onChange={({ currentTarget }) => add(kinds[Number(currentTarget.value)])}
        >
          <option value="">Add…</option>
          {kinds.map((kind, index) => (
            <option value={index} title={propertiesOf(kind)[0][1].description}>
              {labelOfForm(kind)}
            </option>
          ))}
        </select>
      ) : (
        items.length < (schema.maxItems ?? Infinity) && <AddButton onClick={() => add(itemSchema)} />
      )}
    </>
  );
}

/** @param {FieldProps} props An object whose fields the maker names. */
function MapControl(props) {
  const { name, schema, value, onChange } = props;
  const starter = useStarter();
  const { notices } = useApp();
  const entries = fieldsOf(value);

  /** @param {string} from */
  function rename(from) {
    const to = prompt('Name', from)?.trim();
    if (to && to !== from && Object.hasOwn(entries, to)) {
      notices.fail(`There is a “${to}” already.`);
    } else if (to) {
      onChange(withFieldRenamed(entries, from, to));
    }
  }

  function add() {
    const free = schema.propertyNames?.enum?.find((each) => !Object.hasOwn(entries, each));
    const key = prompt('Name', free ?? freeName('new', Object.keys(entries)))?.trim();
    if (key && !Object.hasOwn(entries, key)) {
      onChange({ ...entries, [key]: starter(childOf(schema, entries, key) ?? {}, name) });
    }
  }

  return (
    <>
      {Object.keys(entries).map((key) => {
        const entry = { ...propsOf(props, key), name, label: key, isRequired: true };
        const buttons = (
          <>
            <Button kind="quiet" onClick={() => rename(key)}>
              Rename
            </Button>
            <IconButton icon={Trash2} label={`Remove ${key}`} onClick={() => entry.onChange(undefined)} />
          </>
        );
        return <Field key={key} {...entry} buttons={buttons} />;
      })}
      <AddButton onClick={add} />
    </>
  );
}

/** @param {FieldProps} props A value that can take one of several forms. */
function UnionControl(props) {
  const { name, label, schema, value, inherited, onChange } = props;
  const starter = useStarter();
  const [wantsJson, setWantsJson] = useState(false);
  const variants = variantsOf(schema);
  const anything = variants.find((variant) => !variant.type && !variant.anyOf);
  const form = (wantsJson && anything) || variantFor(schema, value ?? inherited);

  /** @param {Schema} chosen */
  function choose(chosen) {
    setWantsJson(chosen === anything);
    if (chosen !== anything) {
      onChange(starter(chosen, name));
    }
  }

  const { Control } = controlFor({ ...props, schema: form });
  return (
    <div class="union">
      <select
        aria-label={`Form of ${label}`}
        value={variants.indexOf(form)}
        onChange={({ currentTarget }) => choose(variants[Number(currentTarget.value)])}
      >
        {variants.map((variant, index) => (
          <option value={index}>{labelOfForm(variant)}</option>
        ))}
      </select>
      {form.const === undefined && <Control {...props} schema={form} />}
    </div>
  );
}

/**
 * @param {FieldProps} props
 * @returns {{Control: FunctionComponent<FieldProps>, isLarge?: boolean}} A large one folds away.
 */
function controlFor({ name, schema, value }) {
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

/** @returns {(schema: Schema, name: string) => unknown} */
function useStarter() {
  const { editor } = useApp();
  return (schema, name) => {
    const start = editor.level.value?.start;
    const namesFor = editor.names.value.for.bind(editor.names.value);
    return starterOf(schema, name, { namesFor, place: isPoint(start) ? start : [0, 0, 0] });
  };
}

/** @param {{onClick: () => void}} props */
function AddButton({ onClick }) {
  return (
    <Button icon={Plus} kind="quiet" onClick={onClick}>
      Add
    </Button>
  );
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

/** @param {unknown} item Its first field says most: `Spawn: coin`. */
function labelOfItem(item) {
  const [[name, value] = ['empty', {}]] = Object.entries(fieldsOf(item));
  return typeof value === 'object' ? inWords(name) : `${inWords(name)}: ${String(value).slice(0, 30)}`;
}

/** @param {Schema} form */
function labelOfForm(form) {
  const { definition, required, title, type } = form;
  if (form.const !== undefined) {
    return 'None';
  } else if (required && definition !== 'Room') {
    return inWords(definition?.replace(/(Action|Step|Goal)$/, '') ?? required[0]);
  }
  const plain = { string: 'text', boolean: 'on or off', array: 'list', object: 'fields' }[type ?? ''];
  return inWords(definition ?? title?.replaceAll('`', '') ?? plain ?? type ?? 'anything');
}
