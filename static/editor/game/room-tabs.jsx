// The tabs above the picture: the game as a whole, and each of its rooms.
import { batch } from '@preact/signals';
import { Map as MapIcon, Plus } from 'lucide-preact';
import { useApp } from '../app.js';
import { itemsOf } from '../json/values.js';
import { addRoom, connectRooms } from '../project/game-edits.js';
import { NEW_ROOM } from '../project/templates.js';
import { Button } from '../ui/button.jsx';

/** @import { App } from '../app.js' */
/** @import { Project, Room } from '../project/project.js' */

export function RoomTabs() {
  const app = useApp();
  const { editor, layout, playtest } = app;
  const project = editor.project.value;
  const isInRoom = layout.view.value === 'room';

  function showGame() {
    playtest.stop();
    editor.select([]);
    layout.textSource.value = null;
    layout.view.value = 'game';
  }

  return (
    <nav class="room-tabs" aria-label="Rooms">
      {project.isGame && (
        <Button icon={MapIcon} isPressed={!isInRoom} onClick={showGame}>
          Whole game
        </Button>
      )}
      {project.rooms.map((room) => (
        <Button isPressed={isInRoom && room.id === editor.room.value?.id} onClick={() => showRoom(app, room.id)}>
          {nameOfRoom(project, room)}
        </Button>
      ))}
      <Button icon={Plus} kind="quiet" isDisabled={!project.tree(project.mainFile)} onClick={() => addNewRoom(app)}>
        Add a room
      </Button>
    </nav>
  );
}

/**
 * @param {Project} project
 * @param {Room} room
 */
export function nameOfRoom(project, room) {
  return String(project.valueAt(room)?.name || room.id || project.name);
}

/**
 * @param {App} app
 * @param {string} id
 */
export function showRoom({ editor, layout, playtest }, id) {
  batch(() => {
    playtest.stop();
    editor.showRoom(id);
    layout.textSource.value = null;
    layout.view.value = 'room';
  });
}

/** @param {App} app */
function addNewRoom(app) {
  const { editor, notices } = app;
  const before = editor.project.value;
  const { id, project } = addRoom(before, NEW_ROOM, `Room ${before.rooms.length + 1}`);
  const previous = project.rooms[before.rooms.findIndex((room) => room.id === editor.room.value?.id)];
  const isDeadEnd = previous && editor.level.value && itemsOf(editor.level.value.exits).length === 0;
  editor.change(isDeadEnd ? connectRooms(project, previous, id) : project, { andThen: () => showRoom(app, id) });
  notices.tell(
    isDeadEnd
      ? `A new door at the east of “${nameOfRoom(project, previous)}” leads here.`
      : 'To lead the player here, place a “Door to a room” in another, or join them under “Whole game”.',
  );
}
