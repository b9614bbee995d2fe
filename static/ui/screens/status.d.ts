// Internal: the plain data that the module hands to the screens. ScreenData.java writes it.

import type { Controller } from '../seating.js';

export type World = 'main' | 'west' | 'east';

/** A run, as a save holds it. */
export interface Run {
  room: string;
  world: World;

  /** The last hub that it has been in, or empty. */
  hub: string;

  lives: number;
  coins: number;
  orbs: number[];
  falseOrbs: number[];
  flags: string[];
  tools: string[];

  /** The time played. Both are missing until there is some. */
  ticks?: number;
  falls?: number;

  /** Missing until one is set. */
  vars?: Record<string, number | string | boolean>;
}

/** What the save holds for races. A course is named as in `races.json`. */
export interface RaceRecord {
  finished: string[];

  /** The courses in which runs stood before the save listed the finished ones. */
  reached: string[];

  /** In ticks, by course. A time with assists has `+assists` after that. */
  times: Record<string, number | undefined>;

  /** The adventure's, earlier ones too. */
  runs: Run[];
}

/** An attempt at a race. TimeTrial.java and LinkTrial.java write it. */
export interface RaceStatus {
  /** Empty for a level in a link. */
  course: string;
  ticks: number;

  /** Whether it is finished, by the player's input alone. */
  counts: boolean;

  /** The best time before it, with assists or without as it is. 0 for none. */
  timeToBeat: number;

  isAssisted: boolean;
  hasGhost: boolean;

  /** Whether the best time's ghost is stored, but no longer plays out. */
  isGhostBroken: boolean;

  /** In a link only: whether the ghost and the time to beat are those of its run, and the player's best before this. */
  isGhostOfLink?: boolean;
  ownBest?: number;
}

/** A date's best in the daily Brawl, for a number of players, with assists or without. */
export interface DailyScore {
  date: string;
  players: number;
  assisted: boolean;
  score: number;
  waves: number;
}

/** Its dates are in UTC, as in `2027-03-09`. */
export interface Brawl {
  /** That of the daily Brawl that is being played, or empty. */
  date: string;
  today: string;

  /** The most that have fought at once. */
  players: number;

  /** Whether a snapshot has been restored, so that the score is not kept. */
  isPractice: boolean;

  boons: string[];

  /** Given only while their screen is up. */
  dailyScores: DailyScore[];
}

/** The game as it stood when a screen last opened or closed. */
export interface Status {
  run: Run;
  roomName: string;
  theme: string;
  isHub: boolean;
  isBrawl: boolean;

  /** Whether the room is one of the game's own. */
  isBuiltIn: boolean;

  /** Whether it is the adventure or Brawl that is being played, and not a level of the host's choosing. */
  hasTitle: boolean;

  hasWalkthrough: boolean;

  /** Whether the game so far has a replay that the viewer can show. */
  canWatch: boolean;

  canReturnToHub: boolean;
  coinsAfterGameOver: number;
  score: number;
  scoreToBeat: number;
  isScoreAssisted: boolean;
  canRewind: boolean;
  waves: number;
  brawl: Brawl;
  ending: string | null;
  endingsSeen: string[];
  races: RaceRecord;
  race: RaceStatus | null;

  /** The newest first. Their rooms are named only while their screen is up. */
  earlierRuns: { run: Run; roomName?: string }[];
}

/** A setting. One from 0 to 1 is a switch. */
export interface Option {
  name: string;
  value: number;
  least: number;
  most: number;
  step: number;
}

export interface Rebinding {
  /** Whose controls are shown. Someone alone has both keys and a pad, and a player in company one of them. */
  seat: number;
  keys: Controller | null;
  pad: Controller | null;

  /** The control that is waiting for a key or a button. */
  waiting: string | null;

  /** A key of the string table, for what became of the last press. It may speak of a control and of a key's code. */
  outcome: string | null;
  control: string | null;
  key: string;

  cancelsByPad: boolean;
}

export interface Settings {
  options: Option[];
  rebinding: Rebinding;
}

/** Tells the module what the player has chosen. MenuActions.java lists the commands. */
export type Act = (command: string, subject: string, value: number) => void;
