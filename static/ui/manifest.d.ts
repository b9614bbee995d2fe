// Internal: what the HUD and the screens read of a game.json. docs/presentation.md describes each field.

export interface StyleSpec {
  panel?: string;
  text?: string;
  accent?: string;
  backdrop?: string;
  health?: string;
  corners?: string;
  border?: string;
  headingFont?: string;
  textFont?: string;
  capitals?: boolean;
  pixelArt?: boolean;
}

export interface CounterSpec {
  show?: string;
  var?: string;
  as?: string;
  label?: string;
  icon?: string;
  max?: number;
  colour?: string;
  side?: string;
}

export interface PlaceSpec {
  name: string;
  about?: string;
  at: number[];
  uprightAt?: number[];
  image?: string;
  theme?: string;
  rooms?: string[];
  from?: string[];
  orbId?: number;
  guardian?: string;
  guardianImage?: string;
  done?: string[];
}

export interface CreditsSection {
  heading?: string;
  text?: string;
  names?: { name: string; role?: string; image?: string }[];
}

export interface EndingSpec {
  id: string;
  title?: string;
  text?: string;
  after?: string;
  colour?: string;
}

/** As it was written, so any optional field may also be null. */
export interface Manifest {
  id: string;
  title?: string;
  tagline?: string;
  logo?: string;
  poster?: string;
  start: string;
  lives?: number;
  rooms: Record<string, string | object>;
  style?: StyleSpec;
  controls?: string[];
  hud?: { counters?: (string | CounterSpec)[] };
  orbs?: string[];
  map?: { title?: string; image?: string; places: Record<string, PlaceSpec> };
  credits?: CreditsSection[];
  words?: Record<string, import('./strings.js').Entry>;
  language?: string;
  languages?: Record<string, string>;
  gifts?: Record<string, { orbId?: number; text?: string }>;
  endings?: EndingSpec[];
  worlds?: Record<string, { orbOffset?: number }>;
}
