// A game's rooms, in columns by how many doors they are from the start, with an arrow for each door.
import { Flag, Pencil, Trash2 } from 'lucide-preact';
import { useApp } from '../app.js';
import { fieldsOf, itemsOf } from '../json/values.js';
import { connectRooms, removeRoom, renameRoom } from '../project/game-edits.js';
import { MANIFEST } from '../project/project.js';
import { IconButton } from '../ui/button.jsx';
import { MiniMap } from './mini-map.jsx';
import { nameOfRoom, showRoom } from './room-tabs.jsx';

/** @import { Project, Room } from '../project/project.js' */

// In pixels.
const WIDTH = 190;
const HEIGHT = 168;
const GAP = 56;

export function RoomMap() {
  const project = useApp().editor.project.value;
  const columns = columnsOf(project);
  const places = new Map(
    columns.flatMap((rooms, column) =>
      rooms.map(({ id }, row) => [id, { x: column * (WIDTH + GAP), y: row * (HEIGHT + GAP / 2) }]),
    ),
  );
  const width = columns.length * (WIDTH + GAP);
  const height = Math.max(1, ...columns.map((rooms) => rooms.length)) * (HEIGHT + GAP / 2);
  const arrows = project.rooms.flatMap((room) =>
    doorsOf(project, room).map((to) => [places.get(room.id), places.get(to)]),
  );
  return (
    <div class="room-map-scroller">
      <div class="room-map" style={{ width: `${width}px`, height: `${height}px` }}>
        <svg aria-hidden="true">
          <marker id="arrowhead" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto">
            <path d="M0 0 8 4 0 8Z" />
          </marker>
          {arrows.map(([from, to]) => from && to && <path class="door" d={arrowBetween(from, to)} />)}
        </svg>
        {project.rooms.map((room) => (
          <RoomCard key={room.id} room={room} place={places.get(room.id) ?? { x: 0, y: 0 }} />
        ))}
      </div>
    </div>
  );
}

/** @param {{room: Room, place: {x: number, y: number}}} props */
function RoomCard({ room, place: { x, y } }) {
  const app = useApp();
  const { editor, notices } = app;
  const project = editor.project.value;
  const name = nameOfRoom(project, room);
  const isStart = project.manifest.start === room.id;

  function rename() {
    const id = prompt('The room’s id, by which doors and saves know it', room.id)?.trim();
    if (id && id !== room.id && project.rooms.some((other) => other.id === id)) {
      notices.fail(`There is a room with the id “${id}” already.`);
    } else if (id && id !== room.id) {
      editor.change(renameRoom(project, room.id, id));
    }
  }

  return (
    <div class="room-card" style={{ left: `${x}px`, top: `${y}px`, width: `${WIDTH}px`, height: `${HEIGHT}px` }}>
      <button type="button" class="card" onClick={() => showRoom(app, room.id)}>
        <MiniMap level={fieldsOf(project.valueAt(room))} />
        <span>{name}</span>
      </button>
      <div class="row">
        <select
          aria-label={`Add a door from ${name}`}
          value=""
          onChange={({ currentTarget }) => editor.change(connectRooms(project, room, currentTarget.value))}
        >
          <option value="">Door to…</option>
          {project.rooms.map(
            (other) => other.id !== room.id && <option value={other.id}>{nameOfRoom(project, other)}</option>,
          )}
        </select>
        <IconButton
          icon={Flag}
          label={`Begin the game in ${name}`}
          isPressed={isStart}
          onClick={() => editor.set({ file: MANIFEST, path: ['start'] }, room.id)}
        />
        <IconButton icon={Pencil} label={`Change the id of ${name}`} onClick={rename} />
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          isDisabled={project.rooms.length === 1}
          onClick={() => editor.change(removeRoom(project, room))}
        />
      </div>
    </div>
  );
}

/**
 * @param {Project} project
 * @param {Room} room
 * @returns {string[]}
 */
function doorsOf(project, room) {
  return [...new Set(itemsOf(project.valueAt(room)?.exits).map((exit) => exit?.to))];
}

/** @param {Project} project The rooms that cannot be reached come last. */
function columnsOf(project) {
  const left = new Map(project.rooms.map((room) => [room.id, room]));
  const take = (/** @type {string} */ id) => {
    const room = left.get(id);
    left.delete(id);
    return room ?? [];
  };
  const columns = [];
  for (let column = [take(project.manifest.start)].flat(); column.length > 0;) {
    columns.push(column);
    column = column.flatMap((room) => doorsOf(project, room)).flatMap(take);
  }
  return left.size > 0 ? [...columns, [...left.values()]] : columns;
}

/**
 * A way on leaves by a card's right, and a way back by its left, a little lower.
 *
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
function arrowBetween(from, to) {
  const [leaves, enters] = [to.x >= from.x ? 1 : -1, to.x > from.x ? -1 : 1];
  const drop = HEIGHT * (to.x > from.x ? 0.35 : 0.55);
  const [x1, x2] = [from.x + (leaves > 0 ? WIDTH : 0), to.x + (enters > 0 ? WIDTH : 0)];
  const [y1, y2] = [from.y + drop, to.y + drop];
  return `M${x1} ${y1}C${x1 + (leaves * GAP) / 2} ${y1} ${x2 + (enters * GAP) / 2} ${y2} ${x2} ${y2}`;
}
