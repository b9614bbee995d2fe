// A game as a whole: its rooms and their doors, its shared models, its art and sound, and its words.
import { Trash2, Upload } from 'lucide-preact';
import { useApp } from '../app.js';
import { chooseFiles } from '../files/open.js';
import { inWords } from '../room/things.js';
import { Button, IconButton } from '../ui/button.jsx';
import { RoomMap } from './room-map.jsx';
import { Translations } from './translations.jsx';

export function GameView() {
  const app = useApp();
  const { editor } = app;
  const project = editor.project.value;
  const models = Object.keys(project.shared('models'));
  const assets = [...project.files].flatMap(([file, content]) =>
    typeof content === 'string' ? [] : [{ file, ...content }],
  );
  return (
    <section class="game-view" aria-label="Whole game">
      <h2>Rooms and doors</h2>
      <RoomMap />
      <h2>Shared models</h2>
      <div class="row wraps">
        {models.map((name) => (
          <Button isPressed={name === editor.inspectedModel.value} onClick={() => editor.inspectModel(name)}>
            {inWords(name)}
          </Button>
        ))}
      </div>
      {models.length === 0 && (
        <p class="muted">Select a thing in a room, press “Add to the palette”, and then “Share with all rooms”.</p>
      )}
      <h2>Art and sound</h2>
      <ul class="asset-list">
        {assets.map(({ file, bytes }) => (
          <li class="row">
            <span>{file}</span>
            <span class="muted">{Math.ceil(bytes.length / 1000).toLocaleString()} kB</span>
            <IconButton
              icon={Trash2}
              label={`Delete ${file}`}
              onClick={() => editor.change(project.withFile(file, undefined))}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button icon={Upload} onClick={() => chooseFiles(app)}>
          Add files
        </Button>
        <span class="muted">Or drop them on the page: glTF models, pictures, Ogg, MP3 or WAV sounds, and Lua.</span>
      </div>
      <h2>Words and languages</h2>
      <Translations />
    </section>
  );
}
