// Generated from the Property constants in game-core by scripts/generate. Do not edit.
import type { Brawl, Condition, Exit, ExternalNames, FlatPoint, Goal, Hazard, LeastOrRange, Loadout, LookName, LuaScripts, ModelDefinition, ModelName, OverTime, Placement, Point, RoomName, Step, SurfaceRow, TerrainRow, Theme, Trigger, Wave, WorldPatch } from './level.js';

export interface Gift {
  /** The base id of the true orb that brings it, in any world. By default: none. */
  orbId?: number;
  /** What it does, in words that show as its orb is taken. */
  text?: string;
  /** More hearts, which come full. By default: `0`. */
  health?: number;
  /** More ticks for an ice platform whose hazard has no `freezeTime`. By default: `0`. */
  iceTicks?: number;
  /** How many times in each room Use, with Shield held, sets off a smart bomb. By default: `0`. */
  smartBombs?: number;
  /** More lives each time an exit leads to a hub. By default: `0`. */
  livesAtHub?: number;
  /** Coins within so many tiles come to the player. By default: `0`. */
  coinPull?: number;
  /** The boomerang hits an enemy again on its way back. By default: `false`. */
  boomerangHitsTwice?: boolean;
  /** Strike, with the shield up, plays the hero's `bash`. By default: `false`. */
  strikesWhileShielding?: boolean;
  /** A thrown corpse bursts on an enemy. By default: `false`. */
  corpsesBurst?: boolean;
  /** Only every other blow wears a weapon. By default: `false`. */
  halvesWear?: boolean;
  /** The player's strikes set enemies alight. Of several, the first in the file counts. */
  strikesBurn?: OverTime;
}

export interface Ending {
  /** What scripts, the `ending` event and saves call it. */
  id: string;
  /** What earns it. This cannot itself ask for an `ending`. By default: always. */
  if?: Condition;
  /** The heading of its screen. By default: "The End". */
  title?: string;
  /** What happens. */
  text?: string;
  /** A line below that, such as a hint at another ending. */
  after?: string;
  /** Of its heading, as `#rrggbb`. By default: the accent. */
  colour?: string;
}

export interface Roles {
  /** What `say` floats over a speaker. */
  floatingText?: ModelName;
  /** What the icicle tool drops. */
  icicleTool?: ModelName;
  /** What the boomerang tool throws. */
  boomerangTool?: ModelName;
  /** The platform that an icicle leaves on water. */
  frozenWater?: ModelName;
  /** The cube that a frozen drip makes. */
  frozenDrip?: ModelName;
  /** The blast of a thrown corpse, with a gift that has `corpsesBurst`. */
  corpseBlast?: ModelName;
  /** The look of a model that names none. */
  plainLook?: LookName;
  /** What is drawn around a frozen fighter. */
  frozenLook?: LookName;
  /** What hovers over an exit that has an `orbId`. */
  exitOrbLook?: LookName;
  /** What stands on each tile of a `spikes` hazard. */
  spikesLook?: LookName;
  /** The same, for `walkable_spike`. */
  walkableSpikeLook?: LookName;
  /** The same, for `temp_fire`. */
  tempFireLook?: LookName;
}

export interface Story {
  /** The powers that orbs and scripts give, by name. */
  gifts?: Record<string, Gift>;
  /** The ways in which a run can end. It earns the first that fits. */
  endings?: Ending[];
  /** Other models and looks for the engine's mechanisms. */
  roles?: Roles;
}

export interface Style {
  /** The background of menus and dialogue. By default: `"#1c2028"`. */
  panel?: string;
  /** The text on a panel. By default: near white or near black. */
  text?: string;
  /** The main button, headings, bars and the focus. By default: `"#6cb4ff"`. */
  accent?: string;
  /** Behind the title, the map, an ending and the credits. By default: a shade of the panel. */
  backdrop?: string;
  /** Hearts, and the bars of health. By default: `"#f2545b"`. */
  health?: string;
  /** Of panels, buttons and bars. By default: `"soft"`. */
  corners?: "soft" | "square" | "round";
  /** Of panels and buttons. With `glow`, headings glow too. By default: `"line"`. */
  border?: "line" | "none" | "thick" | "double" | "glow";
  /** A font file, or `sans`, `serif` or `mono`. By default: `sans`. */
  textFont?: string;
  /** The same, for the title, headings, buttons and numbers. By default: `textFont`. */
  headingFont?: string;
  /** Whether those are in spaced capitals. By default: `false`. */
  capitals?: boolean;
  /** Whether images are enlarged without smoothing. By default: `false`. */
  pixelArt?: boolean;
}

export interface Counter {
  /** What it counts. By default: `"var"`. */
  show?: "var" | "health" | "lives" | "coins" | "orbs" | "time" | "weapon" | "wave" | "tools";
  /** The variable that it shows. */
  var?: string;
  /** Its form. More than 20 icons become a bar. By default: `icons` for health, else `number`. */
  as?: "number" | "icons" | "bar";
  /** Its name, which stands before it. */
  label?: string;
  /** An image, which stands before it or is repeated. By default: a plain one, without a `label`. */
  icon?: string;
  /** What fills its bar or its row of icons. Health has its own. */
  max?: number;
  /** Of its bar or its plain icon. By default: the style's `health` or `accent`. */
  colour?: string;
  /** The top corner that it is in. By default: `"left"`. */
  side?: "left" | "right";
}

export interface Hud {
  /** What shows, in order. Each is a word of `show`, or a counter. By default: `["health"]`. */
  counters?: ("health" | "lives" | "coins" | "orbs" | "time" | "weapon" | "wave" | "tools" | Counter)[];
}

export interface Place {
  /** What it is called. */
  name: string;
  /** A sentence or two, for its card. */
  about?: string;
  /** Where it lies, from 0 to 100 across and down. */
  at: MapPoint;
  /** The same, on an upright screen. By default: `at`. */
  uprightAt?: MapPoint;
  /** The rooms in which a player is here. `room@world` is a room in that world alone. */
  rooms?: string[];
  /** The ids of the places that lead to it. A line joins each to it. */
  from?: string[];
  /** Flags. Once all are set, it is marked as done. */
  done?: string[];
  /** An image, or a built-in drawing of an island. */
  image?: string;
  /** The built-in theme whose colours that island has. */
  theme?: string;
  /** The name of whoever guards it, and is beaten once it is done. */
  guardian?: string;
  /** An image of them, or a built-in drawing. */
  guardianImage?: string;
  /** The orb that lies there. The map says whether it is found, and what its gift is. */
  orbId?: number;
}

export interface GameMap {
  /** Its heading. By default: "Map". */
  title?: string;
  /** An image that is stretched behind the places. */
  image?: string;
  /** Its rooms or regions, by id. It has 1 to 40. */
  places: Record<string, Place>;
}

export interface Credit {
  /** A person, a character or a work. */
  name: string;
  /** A line under it. */
  role?: string;
  /** An image over it, or a built-in drawing. */
  image?: string;
}

export interface CreditsSection {
  /** Such as "Music". */
  heading?: string;
  /** A paragraph under it. */
  text?: string;
  /** Those whom it credits. */
  names?: Credit[];
}

export interface Presentation {
  /** A line under the title on the title screen. */
  tagline?: string;
  /** An image that stands for the title. By default: the title in type. */
  logo?: string;
  /** An image that fills the poster and the title screen. */
  poster?: string;
  /** A square image, for the browser's tab on the page that `pack` writes. */
  icon?: string;
  /** The colours, shapes and fonts of the HUD and the screens. */
  style?: Style;
  /** What the HUD counts. */
  hud?: Hud;
  /** The buttons that hints, touch and the settings offer. By default: `["jump","strike"]`. */
  controls?: ControlName[];
  /** Its own wording of the engine's strings. */
  words?: Wordings;
  /** The names of its orbs, in the order of their ids. */
  orbs?: string[];
  /** Its map. Without one, no menu offers a map. */
  map?: GameMap;
  /** The sections of its credits. */
  credits?: CreditsSection[];
}

export interface Realm {
  /** Its name as players see it, after that of an orb or a race. By default: none. */
  title?: string;
  /** What a true orb's base id gains here. With 0, its orbs are those of the main world. By default: `0`. */
  orbOffset?: number;
  /** The theme whose sky, weather and music its rooms have. By default: each room's. */
  theme?: string;
  /** How far east a room's `atlas` moves when the room is put in this world. By default: `0`. */
  shift?: number;
  /** The part of the atlas that it claims, from west to east. */
  x?: LeastOrRange;
  /** The same, from north to south. */
  z?: LeastOrRange;
}

export interface Game extends Story, Presentation {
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
  /** The present id of each room that has had another, by that one. */
  renamed?: Record<string, string>;
  /** The models that all its rooms share. */
  models?: string | Record<string, ModelDefinition>;
  /** Scripts that all its rooms can `call`: each text, a list of lines, or a path. */
  lua?: LuaScripts;
  /** The model that players are. By default: the adventure's. */
  hero?: ModelName;
  /** What a run begins with, and has again after a game over. By default: `3`. */
  lives?: number;
  /** Its parallel worlds, by name. Without any, it has only `main`. */
  worlds?: Record<string, Realm>;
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
  /** Its own scripts, to `call`: each text, a list of lines, or in a game a path. */
  lua?: LuaScripts;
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
  /** Patches that are laid over the level in the game's parallel worlds, by name. */
  worlds?: Record<string, WorldPatch>;
  /** The names that the host or another room supplies. */
  external?: ExternalNames;
  /** The path or URL of the site's `level.schema.json`, for a code editor's completion and checks. */
  $schema?: string;
}

export type MapPoint = [number, number];

export type ControlName = "jump" | "strike" | "use" | "icicle" | "shield" | "boomerang";

export type Wordings = Record<string, string | Record<string, string>>;
