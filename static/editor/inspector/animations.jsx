// A model's animations: one at a time, on a timeline, with its fields below.
import { Plus, Trash2, Undo2 } from 'lucide-preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { fieldsOf, withValueAt } from '../json/values.js';
import { merge } from '../room/models.js';
import { definitionOf } from '../schema/schema.js';
import { IconButton } from '../ui/button.jsx';
import { ObjectControl } from './compound-controls.jsx';
import { propsOf } from './field.jsx';
import { SubjectContext, usePointedPath } from './fold.jsx';
import { Picker } from './inputs.jsx';
import { Timeline } from './timeline.jsx';

/** @import { FieldProps } from './field.jsx' */

const DEFAULT_TICKS = 30;

/** @param {FieldProps} props */
export function AnimationsControl(props) {
  const { path, value, inherited, onChange } = props;
  const { picture } = useApp();
  const { key } = useContext(SubjectContext);
  const animations = fieldsOf(merge(fieldsOf(inherited), fieldsOf(value)));
  const names = Object.keys(animations);
  const [wanted, choose] = useState(String(usePointedPath()?.[path.length] ?? 'attack'));
  const [playhead, setPlayhead] = useState(0);
  const name = names.includes(wanted) ? wanted : names.at(0);
  const animation = fieldsOf(name && animations[name]);
  const ticks = Number(animation.ticks) || DEFAULT_TICKS;
  const frame = Math.min(playhead, ticks - 1);

  useEffect(() => {
    picture.pose.value = key && name ? { key, animation: name, frame } : null;
    return () => void (picture.pose.value = null);
  }, [key, name, frame]);

  function add() {
    const newName = prompt('Name of the new animation', names.includes('attack') ? '' : 'attack')?.trim();
    if (newName) {
      onChange(
        withValueAt(value, [newName], animations[newName] ? (value?.[newName] ?? {}) : { ticks: DEFAULT_TICKS }),
      );
      choose(newName);
    }
  }

  const field = name === undefined ? null : { ...propsOf(props, name), schema: definitionOf('Animation') };
  const isInherited = field?.inherited !== undefined;
  return (
    <>
      <div class="row">
        {field && <Picker label="Animation" choices={names} value={field.name} onChange={choose} />}
        <IconButton icon={Plus} label="New animation" onClick={add} />
        {isInherited && field.value && (
          <IconButton icon={Undo2} label="Reset this animation" onClick={() => field.onChange(undefined)} />
        )}
        {field && (
          <IconButton
            icon={Trash2}
            label="Remove this animation"
            onClick={() => field.onChange(isInherited ? null : undefined)}
          />
        )}
      </div>
      {field && (
        <>
          <Timeline
            {...{ animation, ticks, frame }}
            onSeek={setPlayhead}
            onChange={(list, items) => field.onChange({ ...field.value, [list]: items }, [...field.path, list])}
          />
          <ObjectControl key={name} {...field} isRequired={!isInherited} />
        </>
      )}
    </>
  );
}
