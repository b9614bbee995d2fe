// Generated from the Property constants in game-core by scripts/generate. Do not edit.
import type { Brawl, Exit, ExternalNames, FlatPoint, Goal, Hazard, Loadout, ModelDefinition, ModelName, Placement, Point, RoomName, Step, SurfaceRow, TerrainRow, Theme, Trigger, Wave, Worlds } from './level.js';

export interface Game {
  /** Marks the file as a game. */
  format: "orbfall-game";
  /** The version of the format. */
  version: number;
  /** What its saves and replays are known by. Never change it. */
  id: string;
  /** Its name, as players see it. By default: the id. */
  title?: string;
  /** The room that a new run begins in. */
  start: string;
  /** Its rooms by id: each the path of a level, or the level itself. */
  rooms: Record<string, string | Room>;
  /** The models that all its rooms share. */
  models?: string | Record<string, ModelDefinition>;
  /** The model that players are. By default: `"wick"`. */
  hero?: ModelName;
  /** What a run begins with, and has again after a game over. By default: `3`. */
  lives?: number;
  /** The path or URL of the site's `game.schema.json`, for a code editor's completion and checks. */
  $schema?: string;
}

export interface Room {
  /** Marks the file as a level. */
  format?: "orbfall-level";
  /** The version of the format. */
  version?: number;
  /** Rows of tiles, north first. A character is the top's height in half units, `0`-`9` then `a`-`z`; `.` or a space is no ground. */
  terrain: TerrainRow[];
  /** The player's feet, over ground and outside every hazard. */
  start: Point;
  /** Shown as the room starts. By default: `"Untitled"`. */
  name?: string;
  /** What events and the state call the room. In a game, its key in `rooms` counts. By default: the name. */
  id?: string;
  /** Its colours, plants, weather and music. `abyss` darkens away from the player. By default: `"meadow"`. */
  theme?: Theme;
  /** Rows as in `terrain`, which change only the look: `p` path, `s` stone, `w` wood. */
  surfaces?: SurfaceRow[];
  /** The room's place among the worlds, which decides its orbs' ids. By default: `[0, 0]`. */
  atlas?: FlatPoint;
  /** In a game's room: a game over comes back here, and so can the pause menu. By default: `false`. */
  hub?: boolean;
  /** The height below which all space acts as a hole. In a room that has a `hole` it is always -150. By default: `-50`. */
  fallLimit?: number;
  /** Its holes look and sound like sand. By default: `false`. */
  sandPit?: boolean;
  /** What the player gains on arrival, for the rest of the run. */
  player?: Loadout;
  /** The level's own models, by name. */
  models?: Record<string, ModelDefinition>;
  /** Rooms, built in or of its game, whose own models it may place and extend, such as a guardian's. */
  modelsFrom?: RoomName[];
  /** Boxes that never block movement, and react to what enters them. */
  hazards?: Hazard[];
  /** What is in the room from the start. */
  entities?: Placement[];
  /** Groups of enemies, each of which comes once the one before has ended. */
  waves?: Wave[];
  /** Endless waves, in place of `waves`. */
  brawl?: Brawl;
  /** Scripts that wait until all that they name holds. */
  triggers?: Trigger[];
  /** Ways to other rooms. Any of them finishes this room. */
  exits?: Exit[];
  /** What finishes the room: an entity to take, or a box to reach. */
  goal?: Goal;
  /** The steps by which a bot finishes the room. */
  walkthrough?: Step[];
  /** Patches that are laid over the level in the West and the East. */
  worlds?: Worlds;
  /** The names that the host or another room supplies. */
  external?: ExternalNames;
  /** The path or URL of the site's `level.schema.json`, for a code editor's completion and checks. */
  $schema?: string;
}
