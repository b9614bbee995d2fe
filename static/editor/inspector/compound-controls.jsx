// The controls of values that hold other values. Each of those is a field again.
import { ArrowUp, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { fieldsOf, freeName, isObject, itemsOf, valueAt, withFieldRenamed } from '../json/values.js';
import { isPoint } from '../room/geometry.js';
import { HOOKS } from '../room/models.js';
import { inWords } from '../room/things.js';
import { childOf, propertiesOf, resolve, variantFor, variantsOf } from '../schema/schema.js';
import { starterOf } from '../schema/starters.js';
import { Button, IconButton } from '../ui/button.jsx';
import { Field, controlFor, propsOf } from './field.jsx';
import { usePointedPath } from './fold.jsx';

/** @import { Path } from '../json/parse.js' */
/** @import { Schema } from '../schema/schema.js' */
/** @import { FieldProps } from './field.jsx' */

/** A longer list shows so many more at a time. */
const PAGE = 50;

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
export function ListControl({ name, label, path, schema, value, inherited, source, isRequired, onChange }) {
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
export function MapControl(props) {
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
export function UnionControl(props) {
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
