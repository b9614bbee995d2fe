// Generated from the Property constants in game-core by scripts/generate. Do not edit.
import type { Brawl, Condition, Exit, ExternalNames, FlatPoint, Goal, Hazard, LeastOrRange, Loadout, LookName, LuaScripts, ModelDefinition, ModelName, OverTime, Placement, Point, RoomName, Step, SurfaceRow, TerrainRow, Texts, ThemeName, Trigger, Wave, WorldPatch } from './level.js';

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
  panel?: Colour;
  /** The text on a panel. By default: near white or near black. */
  text?: Colour;
  /** The main button, headings, bars and the focus. By default: `"#6cb4ff"`. */
  accent?: Colour;
  /** Behind the title, the map, an ending and the credits. By default: a shade of the panel. */
  backdrop?: Colour;
  /** Hearts, and the bars of health. By default: `"#f2545b"`. */
  health?: Colour;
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
  colour?: Colour;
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
  theme?: ThemeName;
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

export interface Voice {
  /** The shape of its wave. */
  wave: WaveName;
  /** Its pitch. An instrument's is written for the A at 440. By default: 440. */
  hz?: Sweep;
  /** Its strength. The built-in voices have about 0.2. */
  gain: number;
  /** Seconds before it starts. By default: `0`. */
  delay?: number;
  /** Seconds in which it comes to full strength. By default: `0.004`. */
  attack?: number;
  /** Seconds in which it dies away. */
  fade: number;
  /** In an instrument: it stays at full strength for as long as its note lasts. By default: `false`. */
  holds?: boolean;
  /** A filter that lets through what is lower. A voice has one filter at most. */
  lowpass?: Sweep;
  /** One that lets through what is near. */
  bandpass?: Sweep;
  /** One that lets through what is higher. */
  highpass?: Sweep;
  /** The filter's sharpness. By default: `1`. */
  q?: number;
  /** It sounds once at each of these, counted from `hz`. By default: `[0]`. */
  notes?: Semitones[];
  /** Seconds between those notes. By default: `0`. */
  step?: number;
  /** Its vibrato: how many cycles a second, and how far in cents. */
  wobble?: Vibrato;
}

export interface Sound {
  /** An Ogg, MP3 or WAV file. A sound has either this or `voices`. */
  file?: string;
  /** What is synthesised, all at once. */
  voices?: Voice[];
  /** Multiplies its strength. By default: `1`. */
  gain?: number;
  /** As an effect: it is a jingle, which keeps its pitch, and which the music makes way for. By default: `false`. */
  tune?: boolean;
  /** As music: it goes round for ever. By default: `true`. */
  loop?: boolean;
  /** As music: the second that it goes back to, so that an introduction is heard once. By default: `0`. */
  loopStart?: number;
}

export interface SoundCues {
  /** How much higher than written it makes its sounds. By default: `1`. */
  pitch?: number;
  /** The sound of each moment. */
  events?: Record<string, string>;
  /** The sound of each animation. It comes just before its blow, at its last event, or else at its start. */
  animations?: Record<string, string>;
}

export interface Music {
  /** On the title screen. */
  title?: string;
  /** From the moment that an ending is reached, by its id. */
  endings?: Record<string, string>;
  /** The same, for any other ending. */
  ending?: string;
  /** While a model with a `title` is in a wave. */
  boss?: string;
  /** In each room, by its id. */
  rooms?: Record<string, string>;
  /** Anywhere else, unless the room has a theme of the game's with its own `music`. By default: a built-in theme's song. */
  default?: string;
}

export interface Verse {
  /** The degree of each bar's chord, one character to a bar. */
  chords: string;
  /** A line with a bar for each chord. */
  tune: string;
}

export interface Song {
  /** Beats a minute. A beat is two steps. */
  tempo: number;
  /** The share of a step by which every second one comes late. By default: `0`. */
  swing?: number;
  /** Its tonic, in semitones from the A at 440. */
  root: number;
  /** Its seven degrees, counted from the tonic. */
  scale: Semitones[];
  /** The instruments that take turns at the tune. */
  leads: string[];
  /** The instrument that holds the chords. */
  pad: string;
  /** One bar, in degrees above the chord's root. It sets the length of a bar. */
  arpeggio: SongPart;
  /** The same, an octave lower. */
  bassline: SongPart;
  /** One bar each, where a digit is a beat's strength. All but the first play only in a fight. */
  drums?: SongPart[];
  /** They play in turn. */
  verses: Verse[];
}

export interface Soundtrack {
  /** Its effects and its music, by name. One may replace a built-in effect. */
  sounds?: Record<string, string | Sound>;
  /** More effects, in packs that `hitSoundPack` can name. */
  soundPacks?: Record<string, Record<string, string | Sound>>;
  /** Which sounds each look makes. `*` stands for every look. */
  cues?: Record<string, SoundCues>;
  /** Which music plays when. */
  music?: Music;
  /** Music to synthesise, by name. */
  songs?: Record<string, Song>;
  /** With false, no built-in effect plays, nor any built-in song that `music` does not name. By default: `true`. */
  builtInSounds?: boolean;
}

export interface Gltf {
  /** The path of a `.glb` or `.gltf` file to draw. */
  gltf?: string;
  /** With `gltf`: its size, where 1 fits it to its model's `size`. By default: `1`. */
  scale?: number;
  /** With `gltf`: degrees to turn it by, anticlockwise from above, if its front is not toward +z. By default: `0`. */
  turn?: number;
  /** With `gltf`: the names of nodes to leave out, with all below them. */
  hide?: Texts;
}

export interface Repeat {
  /** How many there are, with the first. By default: `1`. */
  count?: number;
  /** Degrees by which each is turned from the one before. By default: `[0,0,0]`. */
  turn?: [number, number, number];
  /** The point that they turn about. By default: `[0,0,0]`. */
  about?: [number, number, number];
}

export interface Part {
  /** Each fills a unit cube, with y as its axis. A `bead` is a cheap ball, and a `rock` a faceted one. */
  shape: "box" | "ball" | "bead" | "rock" | "cone" | "taper" | "cylinder" | "ring";
  /** Its width, height and depth in tiles, or one number for all three. */
  size: PartSize;
  /** Its colour. */
  colour: Colour;
  /** Where its middle is. The figure stands on the origin and faces +z, so +x is its left. By default: `[0,0,0]`. */
  at?: [number, number, number];
  /** Degrees about x, y and z. It is turned about z first, then x, then y. By default: `[0,0,0]`. */
  turn?: [number, number, number];
  /** The joint that it moves with. By default: `"body"`. */
  joint?: Joint;
  /** From lit as usual to shining with its own colour. By default: `0`. */
  glow?: number;
  /** The colour that it shines with while its fixture is on. */
  litColour?: Colour;
  /** In fixed scenery, how far the wind moves it. By default: `0`. */
  sway?: number;
  /** It is left out while a weapon is in the hand. By default: `false`. */
  unarmed?: boolean;
  /** Adds its twin at -x, on the opposite limb. By default: `false`. */
  mirror?: boolean;
  /** Adds copies of it and its twin, round a point. */
  repeat?: Repeat;
}

export interface Lamp {
  /** The colour of its light. */
  colour: Colour;
  /** Where it is on the figure. By default: `[0,0,0]`. */
  at?: [number, number, number];
  /** The joint that it moves with. By default: `"body"`. */
  joint?: Joint;
  /** How far it lights the land, in tiles. Only the eight nearest lamps do. By default: `0`. */
  range?: number;
  /** The radius of the glow around it, or of its beam's far end. By default: `0`. */
  halo?: number;
  /** How many motes circle it. By default: `0`. */
  sparkles?: number;
  /** Where its shaft of light ends, if it has one in place of a halo. By default: none. */
  beam?: [number, number, number];
}

export interface ParticleTrail {
  /** The kind of particle. */
  burst: "ember" | "flames" | "fireball" | "smoke" | "vapour" | "plume" | "dust" | "sparks" | "twinkle" | "spirit" | "fountain" | "drops" | "wake";
  /** Their colour. */
  colour: Colour;
  /** Ticks from one burst to the next. By default: `6`. */
  every?: number;
  /** How far above the feet they start. By default: `0`. */
  height?: number;
}

export interface Bullet {
  /** The colour around its white core, and of its glow. */
  colour: Colour;
  /** Its width, as a multiple of its model's. By default: `1.25`. */
  scale?: number;
  /** How many times as long as it is wide. It points the way it flies. By default: `1`. */
  length?: number;
}

export interface Leash {
  /** The colour of the line. */
  colour: Colour;
  /** Where it starts on the figure. By default: `[0,0,0]`. */
  at?: [number, number, number];
  /** The joint that this point moves with. By default: `"body"`. */
  joint?: Joint;
}

export interface Look extends Gltf {
  /** A look to start from. Its parts are added to, and each other field replaces its own. */
  extends?: FigureName;
  /** Recolours what it extends, or its `gltf`, keeping light and dark. */
  tint?: Colour;
  /** How much of the old colours the tint takes over. By default: `0.85`. */
  tintStrength?: number;
  /** The shapes that it is built of. */
  parts?: Part[];
  /** The point that each joint turns about. */
  pivots?: Pivots;
  /** How it moves in each animation. With `gltf`, the name of one of the file's clips. */
  clips?: Clips;
  /** The lights that it carries. */
  lamps?: Lamp[];
  /** The particles that it gives off. */
  trail?: ParticleTrail;
  /** Draws it as a glowing shot. */
  bullet?: Bullet;
  /** The colours of the pieces that it breaks into as it dies. */
  shards?: Colour[];
  /** Draws a glowing line to each of its summons. */
  leash?: Leash;
  /** Draws a chain of this colour back to where it started. */
  tether?: Colour;
  /** It takes the colours of the room's liquid. The lighter a part, the foamier. By default: `false`. */
  liquid?: boolean;
  /** It is built as a unit cube, and is stretched to its model's `size`. By default: `false`. */
  stretches?: boolean;
  /** For a hero: the look of each player, when several play. */
  seats?: FigureName[];
}

export interface Weather {
  /** What each speck is: a soft light, a four-pointed star, or a solid dot. By default: `"glow"`. */
  sprite?: "glow" | "spark" | "puff";
  /** Their colour. By default: `"#ffffff"`. */
  colour?: Colour;
  /** How many there are around the camera. By default: `40`. */
  count?: number;
  /** A speck's radius, in tiles. By default: `0.1`. */
  size?: number;
  /** Above 1, a glow is brighter. By default: `1`. */
  opacity?: number;
  /** Their course, in tiles a second. By default: `[0,0,0]`. */
  wind?: [number, number, number];
  /** How far each strays from it. By default: `0`. */
  wander?: number;
  /** A speck's width as a share of its length, which lies along the wind. Rain has 0.04. By default: `1`. */
  thinness?: number;
  /** The share of its opacity that comes and goes. By default: `0`. */
  twinkle?: number;
}

export interface Sky {
  /** The colours behind everything, at the top, the middle and the bottom of the picture. By default: `["#2c3a58","#52688c","#98a8c0"]`. */
  sky?: [Colour, Colour, Colour];
  /** How bright the stars are. By default: `0`. */
  stars?: number;
  /** The colour of the backdrop's clouds, grid or walls. By default: `"#8898b8"`. */
  cloud?: Colour;
  /** How much of the sky's colour far things take. By default: `0.62`. */
  fog?: number;
  /** The way to the sun, which must be above the horizon. By default: `[-0.5, 0.78, 0.38]`. */
  toSun?: [number, number, number];
  /** The light that casts shadows. By default: `"#fff0e0"`. */
  sunLight?: Colour;
  /** The light on faces that look up, in shadow too. By default: `"#98a4c0"`. */
  skyLight?: Colour;
  /** The light on faces that look down. By default: `"#888090"`. */
  bounceLight?: Colour;
  /** How much lamps light the land: about 0.4 by day, and 2 by night. By default: `1`. */
  lampStrength?: number;
  /** How dark the picture grows away from the player. By default: `0`. */
  gloom?: number;
  /** What drifts in the air. */
  weather?: Weather[];
}

export interface Land {
  /** The tops of tiles. By default: `"#a8b4c4"`. */
  ground?: Colour;
  /** Tiles whose surface is `p`. By default: `"#e0d0b0"`. */
  path?: Colour;
  /** Tiles whose surface is `s`. By default: `"#d0d0d8"`. */
  stone?: Colour;
  /** Tiles whose surface is `w`. By default: `"#b88050"`. */
  wood?: Colour;
  /** The sides of tiles, from the top down. By default: `["#788098","#586078","#404860"]`. */
  rock?: [Colour, Colour, Colour];
  /** Water, where it is shallow and where it is deep. By default: `["#40d0d8","#167fc4"]`. */
  water?: [Colour, Colour];
}

export interface Flora {
  /** The chance of a tuft of grass on a tile. At 0 there are no flowers, pebbles or lily pads either. By default: `0`. */
  tufts?: number;
  /** The colour of the grass. By default: `"#428c22"`. */
  tuft?: Colour;
  /** The colours of the flowers among it. */
  flowers?: Colour[];
  /** Low things that lie on open ground. */
  litter?: FigureName[];
  /** What hangs from the top of a cliff, and on a backdrop's walls. */
  hanging?: FigureName[];
  /** What stands in the backdrop: on its islands, or on its grid. */
  skyline?: FigureName[];
}

export interface Theme extends Sky, Land, Flora {
  /** A theme to start from. Each field replaces its own. A built-in theme's music is not inherited. */
  extends?: ThemeName;
  /** What plays in its rooms: [the game's own music](game-sounds.md#music), `boss`, or a built-in theme's name for its song. By default: silence. */
  music?: MusicName;
  /** What lies behind and below the room: far islands among clouds, only clouds, a glowing grid, or walls. By default: `"islands"`. */
  backdrop?: ThemeStyleBackdrop;
  /** How the land ends below: as a floating island, as a slab, or far down, like a tower. By default: `"tapered"`. */
  underside?: ThemeStyleUnderside;
  /** Tiles are plain boxes, in place of turf over rough blocks. By default: `false`. */
  smooth?: boolean;
  /** The colour of every second tile of ground, as on a chessboard. */
  checker?: Colour;
  /** Draws glowing lines of this colour between the tiles. */
  lines?: Colour;
  /** Draws a glowing line of this colour along each ledge. */
  edges?: Colour;
  /** Lava, where it is shallow and where it is deep. By default: `["#ff7818","#e02c10"]`. */
  lava?: [Colour, Colour];
  /** Honey, likewise. By default: `["#ffb820","#e88808"]`. */
  honey?: [Colour, Colour];
  /** The sparks of a blow, a respawn and a celebration. By default: `"#ffd45e"`. */
  sparks?: Colour;
  /** The twinkle of a pickup. By default: `"#fff0a0"`. */
  glints?: Colour;
  /** The smoke in which things appear and vanish. By default: `"#f2ecff"`. */
  smoke?: Colour;
  /** Smoke, dust and flames are solid puffs, as in a cartoon. If not, they are soft lights. By default: `true`. */
  puffs?: boolean;
  /** The ring and the light of an open exit. By default: `"#8cf0ff"`. */
  exit?: Colour;
}

export interface Realm {
  /** Its name as players see it, after that of an orb or a race. By default: none. */
  title?: string;
  /** What a true orb's base id gains here. With 0, its orbs are those of the main world. By default: `0`. */
  orbOffset?: number;
  /** The theme whose sky, weather and music its rooms have. By default: each room's. */
  theme?: ThemeName;
  /** How far east a room's `atlas` moves when the room is put in this world. By default: `0`. */
  shift?: number;
  /** The part of the atlas that it claims, from west to east. */
  x?: LeastOrRange;
  /** The same, from north to south. */
  z?: LeastOrRange;
}

export interface Game extends Story, Presentation, Soundtrack {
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
  /** Its own figures, by name. One may replace a built-in look. */
  looks?: string | Record<string, Look>;
  /** Its own skies, lands and backdrops, by name. */
  themes?: string | Record<string, Theme>;
  /** The model that players are. By default: the adventure's. */
  hero?: ModelName;
  /** What a run begins with, and has again after a game over. By default: `3`. */
  lives?: number;
  /** Its parallel worlds, by name. Without any, it has only `main`. */
  worlds?: Record<string, Realm>;
  /** The tag of the language that it is written in. By default: `"en"`. */
  language?: string;
  /** The paths of its language files, by tag. */
  languages?: Record<string, string>;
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
  /** Its colours, plants, weather and music: a built-in theme, or one of its game's. By default: `"meadow"`. */
  theme?: ThemeName;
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

export type Colour = string;

export type FigureName = "altar" | "apple" | "aura" | "balloon" | "bamboo" | "bare_crab" | "barrel" | "basalt" | "bat" | "bath_tap" | "beacon" | "beak_marker" | "birch" | "blast_ring" | "blossom" | "blowhole" | "boar" | "bobbin_lamp" | "body_marker" | "bomb" | "bomber" | "bone" | "bone_colossus" | "bone_hand" | "bone_warden" | "bookcase" | "boomerang" | "boulder" | "bowled_boulder" | "bowled_fake" | "bowled_orb" | "bowling_lanes" | "brazier" | "brick" | "broken_pillar" | "broodmother" | "brute" | "bumper" | "bunting" | "buoy" | "bush" | "cactus" | "candles" | "carpet" | "chain" | "chimney" | "chimney_arrow" | "cinder" | "clock_weight" | "cloud_bank" | "cocoon" | "cog" | "coin" | "confetti" | "coral" | "counterfeiter" | "counterfeiter_bandaged" | "crab_bomb" | "crate" | "crucible" | "crumb" | "crystal" | "cue_plate" | "curled_sphinx" | "dark_lamp" | "daze" | "dead_tree" | "dear" | "debris" | "dizzy_stars" | "downpipe" | "drip" | "dummy" | "dusk_isle" | "east_light" | "east_spool" | "eggs" | "ember_stone" | "ember_tree" | "falling_block" | "falling_slag" | "false_colossus" | "false_light" | "false_orb" | "fence" | "fern" | "fire_burr" | "fire_colossus" | "fire_spout" | "fire_warden" | "firepot" | "firework_gold" | "firework_pink" | "flagpole" | "flame" | "flare" | "flint" | "flit" | "float" | "flower_bed" | "footlight" | "fox_balloon" | "freed_soul" | "friendly_ghost" | "frieze" | "frost_ring" | "frozen_loop" | "frozen_serpent" | "furnace_blast" | "furnace_crab" | "furnace_crab_cracked" | "furnace_crab_molten" | "gardener" | "gate" | "geyser" | "ghost_flame" | "gilded_orb" | "gilded_orb_east" | "gilded_orb_west" | "glazing" | "glim" | "glint" | "glow_pad" | "glowcaps" | "grass" | "grave" | "great_blast" | "great_bow" | "great_cabbage" | "great_carrot" | "great_chest" | "great_comb" | "great_egg" | "great_lens" | "great_mender" | "great_mender_cross" | "great_skull" | "great_sphinx" | "great_splash" | "great_toadstool" | "great_web" | "green_isle" | "grudge" | "hanging_moss" | "hay_bale" | "heap_of_fakes" | "held_crab_bomb" | "hen_mill" | "honey_lake" | "honey_lantern" | "honey_mire" | "honey_pool" | "honey_splash" | "hot_coal" | "ice_block" | "ice_chip" | "ice_cube" | "ice_platform" | "ice_shard" | "ice_spire" | "icicle" | "icicles" | "impact_star" | "iron_colossus" | "iron_warden" | "islet" | "jar" | "juggler" | "keg" | "kelp" | "kite" | "knife" | "knot_ne" | "knot_nw" | "knot_se" | "knot_sw" | "lamp" | "lamp_orb" | "lamp_orb_burning" | "lamp_orb_drowned" | "lamp_orb_false" | "lantern_roof" | "lanterns" | "last_spool" | "lid" | "lidded_guard" | "lighthouse" | "lighthouse_festive" | "lighthouse_lit" | "lighthouse_roofed" | "lighthouse_scaffolded" | "lighthouse_tower" | "little_mender" | "loose_wool" | "lost_boomerang" | "lotus" | "lotus_column" | "maple" | "mender" | "mending" | "moon_tree" | "moonflower" | "moss" | "moth" | "moth_drummer" | "mushrooms" | "needle" | "nest" | "nightcap" | "noggin" | "noseless_sphinx" | "nut" | "oak" | "obelisk" | "old_warden" | "orb" | "orb_east" | "orb_west" | "orrery" | "pagoda" | "palisade" | "palm" | "peaked_wick" | "pennant" | "petals" | "pie" | "pie_stall" | "pillar" | "pine" | "pipe" | "pit_hem" | "pit_marker" | "pit_of_souls" | "plate" | "platform" | "playing_card" | "polyp" | "pot" | "potsherd" | "pounce_mark" | "proscenium" | "puffball" | "pumpkins" | "purse" | "pyramid" | "queen_crown" | "queen_venom" | "quilt" | "radiant_light" | "radish" | "ragdoll" | "railing" | "railing_side" | "rainbow" | "rattler" | "returned_boulder" | "returned_weight" | "ribs" | "rider" | "rime" | "riser" | "rolling_rock" | "root" | "royal_rug" | "rubber_duck" | "rubble" | "safe_stone" | "sand_cloud" | "sand_isle" | "sandbag" | "sapling" | "scalding_bubble" | "scarecrow" | "scarf" | "scorch_mark" | "screw" | "screw_platform" | "seam" | "sentry" | "serpent" | "serpent_coil" | "serpent_loop" | "serpent_tail" | "sheep" | "shell_scrap" | "shockwave" | "shooting_orb" | "shoots" | "showman" | "showman_false" | "showman_flat" | "showman_true" | "sign" | "silk_thread" | "skater" | "slinger" | "small_light" | "snores" | "snow_drift" | "snow_isle" | "snowball" | "snowman" | "socket" | "socket_false" | "socket_true" | "soul_flare" | "spare_life" | "sparrow" | "speech" | "sphinx" | "sphinx_kitten" | "sphinx_nose" | "spider_queen" | "spider_queen_booted" | "spider_queen_candied" | "spider_queen_half_booted" | "spider_queen_hanging" | "spider_queen_swinging" | "spider_queen_toppled" | "spider_queen_uncrowned" | "spiderling" | "spikes" | "spire" | "spotlights" | "spring" | "square_coin" | "stage_curtain" | "star" | "starfish" | "starflower" | "steam" | "steam_vent" | "stone_chunk" | "stone_lantern" | "stones" | "storm_spark" | "strike_here" | "stub" | "stuck_boots" | "succulent" | "suds" | "sun" | "sweep_east" | "sweep_thread" | "sweep_warning" | "sweep_west" | "switch" | "sword" | "tallow" | "taut_thread" | "tenpin" | "tethered" | "theatre_seat" | "thorn_bed" | "thorn_border" | "thorn_burr" | "thorn_burst" | "thorn_patch" | "thorns" | "thunderbolt" | "timed_switch" | "toadstool" | "tome" | "topiary" | "torch" | "track_arrow" | "tree" | "tremor" | "true_light" | "tuck" | "venom" | "vent" | "vine" | "volcano" | "web" | "weed" | "west_light" | "west_spool" | "wheat" | "whirlwind" | "wick" | "wide_pit_hem" | "windmill" | "winged_gong" | "wisp" | "wisteria" | "wool_burst" | "wreck" | "yarn_ball" | "yarn_heap" | (string & {});

export type MusicName = "abyss" | "aurora" | "boss" | "burning" | "canyon" | "carnival" | "dawn" | "den" | "drowned" | "dunes" | "forge" | "harbour" | "harvest" | "lair" | "meadow" | "night" | "snow" | "storm" | "temple" | "twilight" | "vault" | "vigil" | "works" | (string & {});

export type ClipSetName = "aura" | "barrel" | "bat" | "biped" | "bird" | "bomb" | "bomber" | "brute" | "chest" | "drip" | "flame" | "geyser" | "guard" | "ice" | "jar" | "lever" | "lid" | "mender" | "orb" | "plate" | "prop" | "quadruped" | "rattler" | "rider" | "rolling" | "shockwave" | "slinger" | "spider" | "spinning" | "spring" | "sprite" | "still" | "warden" | "weapon" | "wheel" | "whirling" | "wick" | (string & {});

export type PartSize = number | [number, number, number];

export type Pivots = Record<string, [number, number, number]>;

export type Clip = Record<string, [number, number, number, number][]>;

export type Clips = ClipSetName | Record<string, Clip | ClipSetName>;

export type WaveName = "sine" | "triangle" | "square" | "sawtooth" | "noise";

export type Sweep = number | [number, number];

export type Semitones = number;

export type Vibrato = [number, number];

export type SongPart = [string, string];

export type Joint = "root" | "body" | "head" | "crest" | "left_arm" | "right_arm" | "left_leg" | "right_leg";

export type ThemeStyleBackdrop = "islands" | "clouds" | "grid" | "walls" | "none";

export type ThemeStyleUnderside = "tapered" | "flat" | "deep";
