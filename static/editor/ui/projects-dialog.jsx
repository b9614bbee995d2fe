// Begins a project, opens one, or goes back to an earlier version.
import { useSignal } from '@preact/signals';
import { Copy, FolderOpen, History, Plus, Trash2 } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { useApp } from '../app.js';
import { chooseFiles } from '../files/open.js';
import { MiniMap } from '../game/mini-map.jsx';
import { parseTree } from '../json/parse.js';
import { fieldsOf } from '../json/values.js';
import { Project } from '../project/project.js';
import { EXAMPLES } from '../project/templates.js';
import { Button, IconButton } from './button.jsx';
import { Dialog } from './dialog.jsx';
import { usePromise } from './use-promise.js';

/** @import { Fields } from '../json/values.js' */
/** @import { Listing } from '../storage/project-store.js' */

export function ProjectsDialog() {
  const app = useApp();
  const { workspace, library } = app;
  const changes = useSignal(0);
  const { value: listings } = usePromise(() => workspace.store.list(), [changes.value, workspace.store.isStored.value]);
  const examples = useMemo(
    () => EXAMPLES.map(({ name, text }) => ({ name, level: fieldsOf(parseTree(text)?.value) })),
    [],
  );
  const rooms = useMemo(() => library.roomIds.map((id) => ({ id, level: library.room(id) })), []);
  return (
    <Dialog title="Projects" isWide>
      <div class="row">
        <Button icon={Plus} kind="primary" onClick={() => workspace.go({ example: 'new' })}>
          New project
        </Button>
        <Button icon={FolderOpen} onClick={() => chooseFiles(app)}>
          Open a file or a zip
        </Button>
      </div>
      <h3>Yours, in this browser</h3>
      {listings?.length === 0 && <p class="muted">Whatever you change is kept here by itself.</p>}
      <ul class="project-list">
        {listings?.map((listing) => (
          <ProjectRow key={listing.id} listing={listing} onChange={() => changes.value++} />
        ))}
      </ul>
      <h3>Examples</h3>
      <div class="cards">
        {examples.map(({ name, level }) => (
          <RoomCard level={level} onClick={() => workspace.go({ example: name })} />
        ))}
      </div>
      <h3>Remix a room of the adventure</h3>
      <div class="cards">
        {rooms.map(({ id, level }) => (
          <RoomCard level={level} onClick={() => workspace.go({ room: id })} />
        ))}
      </div>
    </Dialog>
  );
}

/** @param {{level: Fields, onClick: () => void}} props */
function RoomCard({ level, onClick }) {
  return (
    <button type="button" class="card" onClick={onClick}>
      <MiniMap level={level} />
      <span>{level.name}</span>
    </button>
  );
}

/** @param {{listing: Listing, onChange: () => void}} props */
function ProjectRow({ listing: { id, name, savedAt, isGame, isStored }, onChange }) {
  const { workspace, notices } = useApp();
  const showsVersions = useSignal(false);

  async function copy() {
    const stored = await workspace.store.read(id);
    if (stored) {
      const project = new Project(stored.draft.files);
      workspace.add(project.withValue(project.namePlace, `${name} (copy)`));
    }
  }

  async function remove() {
    if (confirm(`Delete “${name}” and its earlier versions from this browser? This cannot be undone.`)) {
      await workspace.delete(id).catch((error) => notices.fail(`It was not deleted: ${error.message}`));
      onChange();
    }
  }

  return (
    <li>
      <div class="row">
        <button
          type="button"
          class="project"
          aria-current={id === workspace.id.value}
          onClick={() => workspace.go({ project: id })}
        >
          <strong>{name}</strong>
          <span>
            {isGame ? 'Game' : 'Room'} · {describeTime(savedAt)}
            {!isStored && ' · not saved'}
          </span>
        </button>
        <Button
          icon={History}
          kind="quiet"
          isPressed={showsVersions.value}
          onClick={() => (showsVersions.value = !showsVersions.value)}
        >
          Versions
        </Button>
        <IconButton icon={Copy} label={`Copy ${name}`} onClick={copy} />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={remove} />
      </div>
      {showsVersions.value && <Versions id={id} />}
    </li>
  );
}

/** @param {{id: string}} props One opens as a project of its own, so that nothing is written over. */
function Versions({ id }) {
  const { workspace } = useApp();
  const { value: versions } = usePromise(() => workspace.store.versions(id), [id]);
  return (
    <ul class="versions">
      {versions?.length === 0 && (
        <li class="muted">None yet. One is kept every two minutes, and before any large change.</li>
      )}
      {versions?.map(({ name, savedAt, read }) => (
        <li>
          <Button kind="quiet" onClick={async () => workspace.add(new Project(await read()))}>
            Open a copy of “{name}” as it was on {describeTime(savedAt)}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** @param {number} time */
function describeTime(time) {
  return new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' });
}
