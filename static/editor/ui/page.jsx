// The whole page.
import { useSignalEffect } from '@preact/signals';
import { X } from 'lucide-preact';
import { useApp } from '../app.js';
import { saveProject } from '../files/save.js';
import { GameView } from '../game/game-view.jsx';
import { RoomTabs } from '../game/room-tabs.jsx';
import { Inspector } from '../inspector/inspector.jsx';
import { PlayPane } from '../play/play-pane.jsx';
import { TextPane } from '../text/text-pane.jsx';
import { ToolPanel } from '../tools/tool-panel.jsx';
import { Viewport } from '../viewport/viewport.jsx';
import { Button, IconButton } from './button.jsx';
import { Header } from './header.jsx';
import { HelpDialog } from './help-dialog.jsx';
import { ProblemList } from './problem-list.jsx';
import { ProjectsDialog } from './projects-dialog.jsx';
import { ShareDialog } from './share-dialog.jsx';

const DIALOGS = { projects: ProjectsDialog, share: ShareDialog, help: HelpDialog };

const TROUBLES = {
  full: 'This browser’s storage is full, so your latest work is not being kept.',
  blocked: 'This browser is not keeping your work.',
};

export function Page() {
  const { editor, layout, playtest } = useApp();
  const OpenDialog = layout.dialog.value && DIALOGS[layout.dialog.value];
  const showsGame = layout.view.value === 'game' && !playtest.isOn.value;
  const isBuilding = layout.view.value === 'room' && !playtest.isOn.value;
  useSignalEffect(() => {
    document.title = `${editor.project.value.name} · Orbfall editor`;
    if (!editor.project.value.isGame) {
      layout.view.value = 'room';
    }
  });
  return (
    <>
      <Header />
      <StorageWarning />
      <main>
        <ToolPanel isShown={isBuilding} />
        <div class="middle">
          <RoomTabs />
          <div class="stage">
            <Viewport isShown={isBuilding} />
            {showsGame && <GameView />}
            <PlayPane />
            <Notice />
          </div>
          {layout.isTextOpen.value && <TextPane />}
          <ProblemList />
        </div>
        <Inspector />
      </main>
      {OpenDialog && <OpenDialog />}
    </>
  );
}

/** It stands for as long as anything is not stored. */
function StorageWarning() {
  const app = useApp();
  const { trouble, isStored } = app.workspace.store;
  return (
    trouble.value &&
    !isStored.value && (
      <div class="storage-warning" role="alert">
        <span>{TROUBLES[trouble.value]}</span>
        <Button onClick={() => saveProject(app)}>Save it as a file</Button>
        <Button onClick={() => app.layout.open('projects')}>Projects</Button>
      </div>
    )
  );
}

function Notice() {
  const { notices } = useApp();
  const notice = notices.current.value;
  return (
    <div class="notices" role="status">
      {notice && (
        <p class={notice.isFailure ? 'notice failure' : 'notice'}>
          <span>{notice.text}</span>
          {notice.isFailure && <IconButton icon={X} label="Dismiss" onClick={() => notices.dismiss()} />}
        </p>
      )}
    </div>
  );
}
