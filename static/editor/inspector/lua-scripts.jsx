// The Lua scripts of a room or a game, each of which opens in the text panel.
import { Braces, Plus, Trash2 } from 'lucide-preact';
import { useContext } from 'preact/hooks';
import { useApp } from '../app.js';
import { fieldsOf, freeName } from '../json/values.js';
import { sourceOfScript } from '../text/sources.js';
import { Button, IconButton } from '../ui/button.jsx';
import { propsOf } from './field.jsx';
import { SubjectContext } from './fold.jsx';

/** @param {import('./field.jsx').FieldProps} props */
export function ScriptsControl(props) {
  const { editor, layout } = useApp();
  const { file } = useContext(SubjectContext);
  const names = Object.keys(fieldsOf(props.value));
  const open = (/** @type {string} */ name) =>
    layout.showText(sourceOfScript(editor.project.value, file, [...props.path, name]));

  function add() {
    const name = prompt('Name of the new script', freeName('script', names))?.trim();
    if (name && !names.includes(name)) {
      propsOf(props, name).onChange([`-- An action runs this with Call: ${name}`, '']);
      open(name);
    }
  }

  return (
    <>
      {names.map((name) => (
        <div class="row">
          <Button icon={Braces} onClick={() => open(name)}>
            {name}
          </Button>
          <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => propsOf(props, name).onChange(undefined)} />
        </div>
      ))}
      <Button icon={Plus} kind="quiet" onClick={add}>
        New script
      </Button>
    </>
  );
}
