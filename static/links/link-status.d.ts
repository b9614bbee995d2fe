// Internal: the plain data that the module gives of an open link.

/** What there is to play. Link.java writes it. */
export interface LinkFacts {
  kind: 'level' | 'course' | 'brawl' | 'game';

  /** The level's name, or the game's title. It is a stranger's text. */
  name: string;

  world: string;

  /** Whether it begins in one of the adventure's own rooms. */
  isBuiltIn: boolean;

  seed: number;

  /** Whether it has a run that the viewer can show. */
  canWatch: boolean;
}

/** What is known of its run. RunCheck.java writes it, and Verdict.java describes the verdicts. */
export interface RunFacts {
  verdict: 'bare' | 'checking' | 'clean' | 'assisted' | 'helped' | 'unfinished' | 'altered';

  /** The share of the run that has been played through. */
  progress?: number;

  /** The rest are given only once the run has been believed. This is its time, and 0 in a Brawl. */
  ticks?: number;

  /** Of its replay, how many come before the start line. */
  ticksAtStart?: number;

  score?: number;
  waves?: number;
  players?: number;
}
