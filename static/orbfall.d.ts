/** x runs east, y up and z south, toward the camera. A unit is one tile. */
export type Point = [x: number, y: number, z: number];

/** What the player holds during a step. */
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

export interface EntityState {
  /** The placement's own id, `player`, or `#` and a number. */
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

export interface State {
  tick: number;
  /** Equal for two games exactly when they have played out alike, on any platform. */
  hash: string;
  paused: boolean;
  hold: string | null;
  room: string;
  world: 'main' | 'west' | 'east';
  player: {
    at: Point;
    health: number;
    lives: number;
    coins: number;
    grounded: boolean;
    shielded: boolean;
    holding: string | null;
  };
  orbs: { count: number; run: number[]; ever: number[] };
  flags: string[];
  hazards: { id: string; type: string; active: boolean; platforms: { at: Point }[] }[];
  entities: EntityState[];
}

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
  respawn: { at: Point; failsafe: boolean };
  spawned: { entity: string; model: string };
  hit: { entity: string; by: string | null; damage: number };
  died: { entity: string };
  killed: { entity: string; trigger: string };
  pickup: { entity: string; by: string };
  orb: { orbId: number; counted: boolean; count: number };
  room: { room: string };
  finished: { room: string };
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
  resume(): void;
  /** Starts the room afresh, and keeps the run's orbs, coins and lives. */
  restart(): void;

  /** Starts a fresh run in a level, and resolves to its warnings. On rejection the running game is untouched. */
  load(level: string | object): Promise<string[]>;

  /** Runs ticks, asks for one frame, and returns their events. Without `input`, the real devices are read. */
  step(ticks: number, input?: Input): GameEvent[];
  state(): State;
  stats(): Stats;

  /** The run so far, as a replay file's text. */
  exportReplay(): string;
  /** Starts the run that a replay holds, and resolves to its warnings. It supplies the input until it ends. */
  playReplay(replay: string): Promise<string[]>;
}

type GameEventMap = { [Event in GameEvent as `orbfall-${Event['type']}`]: CustomEvent<Event> };

declare global {
  interface HTMLElementTagNameMap {
    'orbfall-game': OrbfallGame;
  }

  interface HTMLElementEventMap extends GameEventMap {
    'orbfall-ready': CustomEvent<{ type: 'ready' }>;
    'orbfall-progress': CustomEvent<{ type: 'progress'; progress: number }>;
  }
}
