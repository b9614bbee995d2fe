import type { Game } from './game.js';
import type { Level } from './level.js';

/** A level file, and under `LevelFormat` each of its parts. */
export type { Level };
export type * as LevelFormat from './level.js';

/** A game file, and under `GameFormat` each of its parts. */
export type { Game };
export type * as GameFormat from './game.js';

/** x runs east, y up and z south, toward the camera. A unit is one tile. */
export type Point = [x: number, y: number, z: number];

/** What a player holds during a step. */
export interface Input {
  /** East and south, each from -1 to 1. */
  move?: [x: number, z: number];
  jump?: boolean;
  strike?: boolean;
  use?: boolean;
  icicle?: boolean;
  shield?: boolean;
  boomerang?: boolean;
}

/** Under a hold, ticks run but nobody acts. */
export type Hold = 'pause' | 'minipause' | 'cutscene' | 'dialogue';

export interface EntityState {
  /** The placement's own id, a player's, or `#` and a number. */
  id: string;
  model: string;
  /** At the feet. */
  at: Point;
  health: number;
  frozen: boolean;
  blinking: boolean;
  holding: string | null;
  orbId: number | null;
  blank: boolean;
  /** Empty while it lives. */
  deathState: ('dead' | 'air' | 'back' | 'corpse')[];
  deathPhase: null | 'fall' | 'death' | 'remove' | 'done';
}

/** One for each of the four seats. */
export type PlayerId = 'player' | 'player2' | 'player3' | 'player4';

/** Lives, coins, tools and gifts are shared. */
export interface PlayerState {
  id: PlayerId;
  at: Point;
  health: number;
  lives: number;
  coins: number;
  grounded: boolean;
  shielded: boolean;
  /** Whether they are on their way back to a friend, and cannot be touched. */
  floating: boolean;
  holding: string | null;
  tools: string[];
  gifts: string[];
}

export interface State {
  tick: number;
  /** Equal for two games that have played out alike, on any platform. */
  hash: string;
  paused: boolean;
  hold: Hold | null;
  room: string;
  /** The adventure has `main`, `west` and `east`. */
  world: string;
  /** The first of `players`. */
  player: PlayerState;
  /** In the order of their seats. */
  players: PlayerState[];
  orbs: { count: number; run: number[]; ever: number[] };
  flags: string[];
  /** The run's variables, by name. */
  vars: Record<string, number | string | boolean>;
  /** Null outside a Brawl. `players` is the most that have fought at once, and `waves` counts those won. */
  brawl: { score: number; waves: number; boons: string[]; players: number; assisted: boolean } | null;
  /** Whether a scene is playing, in which input does nothing. */
  scene: boolean;
  /** The line that is showing. `choice` is the index of the picked one of its `choices`, if it is a question. */
  dialogue: { speaker: string; text: string; choices: string[]; choice: number } | null;
  hazards: { id: string; type: string; active: boolean; platforms: { at: Point }[] }[];
  entities: EntityState[];
}

export interface DamageOptions {
  type?: 'normal' | 'burn' | 'freeze' | 'pierce' | 'blast' | 'poison';
  /** An entity's id, or a place. Without it, the blow comes from the front. */
  from?: string | Point;
  /** So much more `damage`, `every` so many ticks, so many `times`. */
  overTime?: { damage?: number; every?: number; times?: number };
}

/** Runs in the middle of a tick: it may spawn, damage, kill and revive, but not step, load or restart. */
export type Script = (context: {
  /** The id of the entity whose script it is; null for a wave's or a trigger's. */
  entity: string | null;
  /** The kill trigger, once that entity has been killed. */
  trigger: string | null;
  /** The `args` of the `call` action. */
  args: unknown;
  /** The entity's place, the velocity that it was launched with, and its age in ticks. */
  at?: Point;
  course?: Point;
  age?: number;
}) => void;

/** Opaque. It is freed once nothing refers to it. */
export type Snapshot = Readonly<Record<string, never>>;

export interface Stats {
  /** The script time of the last tick, and of the last frame's drawing. */
  tickMs: number;
  frameMs: number;
  drawCalls: number;
  triangles: number;
  entities: number;
}

/** The fields of each event, besides `type` and `tick`. Later releases may add events and fields. */
export interface GameEventFields {
  hazard: { hazard: string; entity: string };
  respawn: { entity: string; at: Point; failsafe: boolean };
  spawned: { entity: string; model: string };
  hit: { entity: string; by: string | null; damage: number };
  died: { entity: string };
  killed: { entity: string; trigger: string };
  revived: { entity: string };
  signal: { name: string };
  sound: { name: string; pack: string; channel: number };
  pickup: { entity: string; by: string };
  orb: { orbId: number; counted: boolean; count: number };
  join: { player: PlayerId };
  leave: { player: PlayerId };
  room: { room: string };
  finished: { room: string };
  /** The adventure's are `counterfeit`, `dim`, `restored` and `radiant`. */
  ending: { ending: string };
  /** In a Brawl. `land` is whether a hazard took the enemy; `score` is the total. */
  scored: { entity: string; points: number; land: boolean; score: number };
  error: { message: string };
}

export type GameEvent = {
  [Type in keyof GameEventFields]: { type: Type; tick: number } & GameEventFields[Type];
}[keyof GameEventFields];

export class OrbfallGame extends HTMLElement {
  /** Resolves when the first frame is drawn, and rejects with a readable error. */
  readonly ready: Promise<void>;

  /** Downloads and starts the game, as a click does. Returns `ready`. */
  start(): Promise<void>;
  pause(): void;
  /** Closes the game's menus and takes the focus, unless the user is typing in a field. */
  resume(): void;
  /** Starts the room afresh, and keeps the run's orbs, coins and lives. */
  restart(): void;

  /** Starts a fresh run in a level, and resolves to its warnings. On rejection the running game is untouched. */
  load(level: string | Level | object): Promise<string[]>;
  /**
   * The same for a game, which opens at its title and goes on from its own save. A `URL` is that of its folder, its
   * `game.json` or a zip. Given as text or an object, it has no other files.
   */
  load(game: string | Game | URL): Promise<string[]>;

  /**
   * Runs ticks, asks for one frame, and returns their events. `input` is the first player's, or a list with one for each
   * of `state().players`. Without it, the real devices are read.
   */
  step(ticks: number, input?: Input | Input[]): GameEvent[];
  /** Adds a player in the lowest free seat, and returns their id, or null if there is none. They stay through a `load`. */
  join(): PlayerId | null;
  /** Removes a player. Throws for one who is not playing, and for the last. */
  leave(id: PlayerId): void;
  state(): State;
  /** An opaque copy of the whole game, the room that it is in included. */
  snapshot(): Snapshot;
  /** Puts a snapshot back, any number of times, and cuts the replay to match. One from another `load` is refused. */
  restore(snapshot: Snapshot): void;
  /**
   * Goes back so many ticks, and returns how many it went: never past the room's start, or more than 600 behind the latest
   * tick that has been played. The replay is cut to match. It throws in a race or a Brawl.
   */
  rewind(ticks: number): number;
  stats(): Stats;

  // The calls from here to `hold` take effect at once. Their events come with the next tick or `step`. A wrong argument throws.

  /** Returns the new id, or null if the room is full. Options are a placement's fields and a spawn action's. */
  spawn(model: string, at: Point, options?: Record<string, unknown>): string | null;
  /** Says whether there was such an entity. */
  damage(id: string, amount: number, options?: DamageOptions): boolean;
  /** Says whether there was such an entity. `trigger` is one of `script_killentity_user_0` to `_9`. */
  kill(id: string, trigger?: string): boolean;
  /** Says whether there was such a dead entity. `health` is its model's by default. */
  revive(id: string, health?: number): boolean;
  /** Sets its velocity, in units per tick. It is how a script moves a projectile. Says whether there was one. */
  steer(id: string, velocity: Point): boolean;
  /** Takes a hazard as a level file writes it. Returns its id, or null if the room can take no more. */
  addHazard(hazard: Record<string, unknown>): string | null;
  /** Sets one of the run's flags, or with false clears it. */
  setFlag(name: string, on?: boolean): void;
  /** Begins a hold, or with null ends it. */
  hold(kind: Hold | null): void;

  /** Defines a function that levels can `call`. Works before the game has started, and outlasts `load`. */
  defineScript(name: string, script: Script): void;

  /** The record and the saved runs, with the one being played, as a save file's text. */
  exportSave(): string;
  /** Goes on from a save. The records merge, and a replaced run joins the earlier runs. On rejection nothing changes. */
  importSave(save: string): Promise<void>;

  /** The run so far, as a replay file's text. Throws past a replay's limits of ten hours and 16 MB. */
  exportReplay(): string;
  /** The run so far as a link: an address that ends `#play=DATA`. Rejects past a replay's limits. */
  exportLink(): Promise<string>;
  /** Starts the run that a replay holds, and resolves to its warnings. It supplies the input until it ends. */
  playReplay(replay: string): Promise<string[]>;
  /** Opens a replay in the viewer, and resolves to its warnings. The game pauses behind it, and is otherwise untouched. */
  watchReplay(replay: string): Promise<string[]>;
}

type GameEventMap = {
  [Event in Exclude<GameEvent, { type: 'error' }> as `orbfall-${Event['type']}`]: CustomEvent<Event>;
};

declare global {
  interface HTMLElementTagNameMap {
    'orbfall-game': OrbfallGame;
  }

  interface HTMLElementEventMap extends GameEventMap {
    /** One about a file that could not be loaded has no `tick`. */
    'orbfall-error': CustomEvent<{ type: 'error'; tick?: number; message: string }>;
    'orbfall-ready': CustomEvent<{ type: 'ready' }>;
    'orbfall-progress': CustomEvent<{ type: 'progress'; progress: number }>;
  }
}
