// The bar along the top.
import { Braces, CircleHelp, Download, FolderOpen, Link, Pencil, Play, Redo2, Undo2 } from 'lucide-preact';
import { SlidersHorizontal } from 'lucide-preact';
import { useApp } from '../app.js';
import { saveProject } from '../files/save.js';
import { Button, IconButton } from './button.jsx';

export function Header() {
  const app = useApp();
  const { editor, layout, playtest } = app;
  const { isTextOpen, isInspectorOut } = layout;
  return (
    <header class="top">
      <h1>
        <a href="../" title="To the game">
          Orbfall
        </a>
      </h1>
      <Button icon={FolderOpen} onClick={() => layout.open('projects')} title="New, open and earlier versions">
        Projects
      </Button>
      <ProjectName />
      <KeptNote />
      <IconButton
        icon={Undo2}
        label="Undo"
        keys="Ctrl+Z"
        isDisabled={!editor.canUndo.value}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        keys="Ctrl+Y"
        isDisabled={!editor.canRedo.value}
        onClick={() => editor.redo()}
      />
      <IconButton icon={Download} label="Save as a file" keys="Ctrl+S" onClick={() => saveProject(app)} />
      <IconButton icon={CircleHelp} label="Help" onClick={() => layout.open('help')} />
      <Button icon={Braces} isPressed={isTextOpen.value} onClick={() => (isTextOpen.value = !isTextOpen.value)}>
        Text
      </Button>
      <span class="when-narrow">
        <Button
          icon={SlidersHorizontal}
          isPressed={isInspectorOut.value}
          onClick={() => (isInspectorOut.value = !isInspectorOut.value)}
        >
          Settings
        </Button>
      </span>
      {playtest.isOn.value ? (
        <Button icon={Pencil} kind="play" title="Back to editing (Esc)" onClick={() => playtest.stop()}>
          Edit
        </Button>
      ) : (
        <Button
          icon={Play}
          kind="play"
          title="Ctrl+Enter"
          onClick={() => playtest.start({ isWholeGame: layout.view.value === 'game' })}
        >
          Play
        </Button>
      )}
      <Button icon={Link} kind="primary" onClick={() => layout.open('share')}>
        Share
      </Button>
    </header>
  );
}

function ProjectName() {
  const { editor } = useApp();
  const project = editor.project.value;
  const written = project.valueAt(project.namePlace);
  return (
    <input
      class="project-name"
      aria-label="Project name"
      title="Click to rename"
      value={typeof written === 'string' ? written : ''}
      placeholder={project.name}
      disabled={!project.tree(project.mainFile)}
      onInput={({ currentTarget }) => editor.set(project.namePlace, currentTarget.value, 'project name')}
    />
  );
}

function KeptNote() {
  const { id, store } = useApp().workspace;
  const kept = store.isStored.value ? 'Saved in this browser' : 'Saving…';
  return <span class="kept">{id.value === null ? '' : store.trouble.value ? 'Not saved' : kept}</span>;
}
