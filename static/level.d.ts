// Generated from the Property constants in game-core by scripts/generate. Do not edit.

export interface BuiltInArguments {
  /** For `muster`. The model that it calls. */
  model?: ModelName;
  /** For `end_run`. The ending, in place of the one earned. */
  ending?: EndingName;
  /** For `muster`. It calls one more while it has fewer than this. By default: `1`. */
  count?: number;
  /** For `arc`. How much its course bends down each tick. By default: `0.006`. */
  gravity?: number;
  /** For `homing`. The share of its speed by which its course bends toward the player each tick. By default: `0.04`. */
  turn?: number;
  /** For `wave`. How far it swings to each side of its course. By default: `0.9`. */
  width?: number;
  /** For `wave`. Ticks for one swing there and back. By default: `60`. */
  period?: number;
  /** For `orbit`. How far out it circles what spawned it, or else its start. By default: `1.5`. */
  radius?: number;
  /** For `orbit`. Its pace round the circle, in units per tick. By default: `0.1`. */
  speed?: number;
}

export interface Range {
  /** The least that it may be. By default: any. */
  min?: number;
  /** The most that it may be. By default: any. */
  max?: number;
}

export interface Loadout {
  /** The models that join the party. Blows pass them by. */
  followers?: ModelName[];
  /** What the player can use besides a strike. */
  tools?: LoadoutTool[];
  /** Gifts, as true orbs give them. */
  gifts?: GiftName[];
}

export interface Body {
  /** The body's box: width, height and depth. By default: `[0.6,0.6,0.6]`. */
  size?: [number, number, number];
  /** How large its figure is drawn. It changes no rule. By default: `1`. */
  scale?: number;
  /** Its share of the usual pull. Projectiles and helpers have none; effects also pass through walls. By default: `1`. */
  gravity?: number;
  /** How high it flies, if this and `minHeight` are both above 0.05. By default: `0`. */
  height?: number;
  /** How low a flier dives to attack. By default: `0`. */
  minHeight?: number;
  /** It is moved by neither gravity nor blows, and is ignored by hazards. By default: `false`. */
  fixed?: boolean;
  /** It blocks bodies, and can be stood on. By default: `false`. */
  solid?: boolean;
  /** It can be carried and thrown, as any corpse can. By default: `false`. */
  liftable?: boolean;
  /** It is ignored by every hazard. By default: `false`. */
  ignoreWater?: boolean;
  /** Water with `waterFloat` is a floor for it. By default: `false`. */
  walksOnWater?: boolean;
  /** An enemy that dies in a hazard instead of being returned. By default: `false`. */
  killOnFall?: boolean;
  /** An item that goes back to its start instead of being lost in a hazard. By default: `false`. */
  essential?: boolean;
}

export interface Defense {
  /** Multiplies damage, rounding down. Below 1, a blow does not stagger. By default: `1`. */
  factor?: number;
  /** The same for a blow from behind. By default: `factor`. */
  backFactor?: number;
  /** Applies when this type finishes it, unless it has `source_model`; then the model's does. By default: `default`. */
  deathConfig?: DeathConfig;
}

export interface Defenses {
  /** That for `normal`. */
  normal?: Defense;
  /** That for `burn`. */
  burn?: Defense;
  /** That for `freeze`. */
  freeze?: Defense;
  /** That for `pierce`. */
  pierce?: Defense;
  /** That for `blast`. */
  blast?: Defense;
  /** That for `poison`. */
  poison?: Defense;
}

export interface Health {
  /** The damage that it can take. For a weapon, the blows that it lasts. By default: `1`. */
  health?: number;
  /** What each of the run's orbs adds to its health as it spawns. By default: `0`. */
  healthPerOrb?: number;
  /** What it loses, whatever its defenses, each time that a hazard takes it. By default: `0`. */
  hazardDamage?: number;
  /** Ticks after a blow in which no other lands. By default: `0`. */
  mercy?: number;
  /** What it loses on landing, after being thrown. By default: `0`. */
  landingDamage?: number;
  /** How it dies. Write both the `_ground` and the `_air` half. By default: `default`. */
  deathConfig?: DeathConfig;
  /** How it takes each type of attack. */
  defense?: Defenses;
}

export interface Ai {
  /** What it does of its own accord. `follow` is for the party, `bolt` for a mount, `flee` for a critter. By default: `"none"`. */
  behaviour?: Behaviour;
  /** Its pace, in units per tick. By default: `0.04`. */
  speed?: number;
  /** About how many radians it turns in a tick; 1 turns at once. By default: `1`. */
  agility?: number;
  /** How near the player must come to be noticed. By default: `6`. */
  sight?: number;
  /** The distance from which it attacks. By default: `1.3`. */
  range?: number;
  /** The least ticks between attacks. By default: `45`. */
  rest?: number;
  /** The animations that it attacks with, in turn. By default: `["attack"]`. */
  moves?: string[];
  /** It goes for a weapon that lies near. By default: `false`. */
  picksUpWeapons?: boolean;
}

export interface HitSound {
  /** The sound of the blow landing. */
  hitSoundName?: SoundName;
  /** The pack that holds that sound. */
  hitSoundPack?: string;
  /** The channel that it plays on. By default: `0`. */
  hitSoundChannel?: number;
}

export interface OverTime {
  /** The health that it takes each time. By default: `1`. */
  damage?: number;
  /** Ticks from one time to the next. By default: `45`. */
  every?: number;
  /** How many times it hurts. By default: `3`. */
  times?: number;
}

export interface Attack extends HitSound {
  /** The health that the blow takes, before defenses. By default: `1`. */
  damage?: number;
  /** What the blow is made of, which picks the victim's defense and death animation. By default: `"normal"`. */
  type?: AttackType;
  /** The victim's speed away from the blow. By default: `0.08`. */
  push?: number;
  /** The victim's upward speed. Any lift makes the blow a knockdown. By default: `0`. */
  lift?: number;
  /** Ticks for which attacker and victim freeze. By default: `4`. */
  hitPause?: number;
  /** What a victim that the blow knocks down loses on landing. By default: `0`. */
  fallDamage?: number;
  /** Ticks for which an enemy that the blow staggers does nothing. By default: `0`. */
  stun?: number;
  /** Burning or poison that follows the blow, one at a time. */
  overTime?: OverTime;
}

export interface Loot {
  /** The models that spill out when it is broken or beaten. */
  contents?: ModelName[];
  /** It holds its `prize` only in the runs whose seed picks this number. */
  chest?: number;
  /** The models that a container spills instead of its `contents`. */
  prize?: ModelName[];
  /** The coins that a pickup gives. By default: `0`. */
  coins?: number;
  /** The health that a pickup restores. By default: `0`. */
  heal?: number;
  /** The lives that a pickup gives. By default: `0`. */
  lives?: number;
  /** Above 0, a pickup is not taken by touch, but bought with Use for so many coins. By default: `0`. */
  price?: number;
  /** The orb that it counts as when picked up. */
  orbId?: number;
  /** It gives its orb's gift, changes id with the world, and turns blank once that id has counted. By default: `false`. */
  trueOrb?: boolean;
  /** How far the player can go before an orb leaves the room until they return. By default: `24`. */
  despawnDistance?: number;
}

export interface Path {
  /** Offsets from its start that it travels through, and back. */
  path?: Point[];
  /** Ticks that it waits at each end of its path. By default: `45`. */
  dwell?: number;
}

export interface Fixture {
  /** The rule that it follows as a fixture. By default: `"none"`. */
  role?: FixtureRole;
  /** The flag that it sets while it is on. */
  flag?: string;
  /** The flags that must be set, and the ids of the fixtures that must be on, to power it. */
  when?: Texts;
  /** The least orb count at which it is powered. By default: `0`. */
  orbs?: number;
  /** It is powered just when its conditions do not hold. By default: `false`. */
  invert?: boolean;
  /** Ticks for which a switch stays on (0 for a toggle), a geyser frozen, or a broken rock away. By default: `0`. */
  time?: number;
  /** A spring's upward speed; 0.27 throws 3.5 tiles high. By default: `0.27`. */
  power?: number;
  /** Ticks before a glow pad goes live; 0 for one that never does. By default: `0`. */
  elecTime?: number;
}

export interface Lifetime {
  /** Gives it the kill trigger of a star, steam or text, or makes it behave as that tool does. By default: `"none"`. */
  subtype?: LifetimeSubtype;
  /** It falls in from this far above its place. By default: `0`. */
  dropIn?: number;
  /** Ticks that it lasts; 0 for no limit, which on a projectile earns a warning. By default: `0`. */
  lifetime?: number;
  /** Ticks until a bomb plays `explode`. By default: `90`. */
  fuse?: number;
  /** How far past the terrain's sides it may go. By default: `10`. */
  offscreenKill?: number;
  /** It ends with its animation, or at that one's `endFrame`. By default: `false`. */
  autokill?: boolean;
  /** It ends when it hits an entity or a wall. By default: true for a projectile. */
  removeOnHit?: boolean;
  /** It ends every earlier entity of its model. By default: `false`. */
  spawnOverride?: boolean;
  /** A container that sails out of the room when broken, playing `fall`. By default: `false`. */
  flyAway?: boolean;
}

export interface Link {
  /** Whom it takes along when it is killed: 0 nobody, 1 its summons, 2 all that it spawned. By default: `0`. */
  summonKill?: number;
  /** What of its spawner's it matches. Each choice includes those before it. By default: `"none"`. */
  bind?: LinkBind;
  /** It ends when it cannot match its spawner. By default: `false`. */
  bindKill?: boolean;
  /** The model that it rides. */
  mount?: ModelName;
  /** The model that it holds from the start. */
  weapon?: ModelName;
}

export interface Area {
  /** The box's west, bottom, north corner. No number may be above that of `max`. */
  min: Point;
  /** The box's east, top, south corner. */
  max: Point;
}

export interface Tide {
  /** How far the box goes up. */
  rise: number;
  /** Ticks from one low tide to the next. */
  period: number;
}

export interface HazardTiming {
  /** Ticks for which a flame is out, and then as many lit. A flame needs at least 1. By default: required for `temp_fire`. */
  speed?: number;
  /** Further ticks before a flame is first lit. By default: `0`. */
  delay?: number;
  /** Its flame, tide and ice go on under a hold. By default: `false`. */
  alwaysActive?: boolean;
  /** The id of an entity, such as a platform, that it moves with. */
  attachedTo?: string;
  /** Makes the whole box go up and back. */
  tide?: Tide;
}

export interface Ice {
  /** An icicle shatters instead. Such water is drawn as a violet hot spring. By default: `false`. */
  noIce?: boolean;
  /** The most ice platforms at once; more than 3 counts as 3. At the limit the oldest breaks. By default: `3`. */
  platformLimit?: number;
  /** Ticks that a platform lasts. 0 or less is 1000, plus the `iceTicks` of any gifts. It cracks 120 ticks before the end. By default: `0`. */
  freezeTime?: number;
  /** How far a platform drifts each tick, with whatever stands on it. It breaks once it has drifted off the water. By default: `[0,0,0]`. */
  riverAmount?: [number, number, number];
  /** Ice platforms stay behind when the hazard moves. By default: `false`. */
  iceParentedToMap?: boolean;
}

export interface Buoyancy {
  /** One flag for each of `waterFloats`. */
  flagFloats?: string[];
  /** The ids of what it lifts. While its flag is set, each eases up to `centerPoint`'s height, even if `fixed`, and it sinks back after. */
  waterFloats?: string[];
  /** The least height that floats rise to. By default: none. */
  minWaterFloat?: number;
  /** The surface of water is a floor for models with `walksOnWater`. By default: `false`. */
  waterFloat?: boolean;
}

export interface Hazard extends Area, HazardTiming, Ice, Buoyancy {
  /** What it is. `walkable_spike` is thorns, and `temp_fire` a flame. */
  type: HazardType;
  /** What events and walkthroughs call it. By default: `#` and a number. */
  id?: Id;
  /** How it is drawn. Only water and honey can look like `lava`, which takes no ice. By default: `"default"`. */
  look?: HazardLook;
  /** The health that it costs the player. By default: `0`. */
  damage?: number;
  /** The height at which it keeps what falls in. By default: the box's floor. */
  holdSpace?: number;
  /** Where a funnel pulls to, and how high floats rise. By default: the box's middle. */
  centerPoint?: Point;
  /** Only the player and followers react to it. By default: `false`. */
  playerOnly?: boolean;
  /** Limits whom it touches. Without `keepLayer` it is reset, with a warning. By default: `"default"`. */
  layer?: HazardLayer;
  /** Keeps its layer from being reset on load. By default: `false`. */
  keepLayer?: boolean;
  /** The ids of what goes back to its start when the player is respawned from here. */
  respawnEntities?: string[];
}

export interface AddHazardAction {
  /** Adds a hazard to the room. */
  addHazard: Hazard;
}

export interface AddVarAction {
  /** Adds to this variable. One that is unset, or is text, counts as 0. */
  addVar: string;
  /** What is added. By default: `1`. */
  by?: number;
}

export interface Choice {
  /** The answer's words. */
  text: string;
  /** Runs if it is chosen. */
  do?: Action[];
}

export interface AskAction {
  /** Opens a dialogue box with answers. The player picks one with the stick, and gives it as they turn a page. */
  ask: string;
  /** The answers, 8 at most. */
  choices: Choice[];
  /** The speaker's name. */
  as?: string;
}

export interface BannerAction {
  /** Shows a title across the picture for a moment, such as a boss's name. */
  banner: string;
  /** A smaller line that goes with it. */
  as?: string;
}

export interface BecomeAction {
  /** Takes the form of this model, with its place and health as they are. */
  become: ModelName;
  /** Who changes. By default: `"@self"`. */
  target?: Target;
}

export interface CallAction {
  /** Runs a built-in function, a Lua script, or a function of the host. */
  call: FunctionName;
  /** Given to the function. */
  args?: Arguments;
}

export interface CameraAction {
  /** Points the camera at an entity or a point; false gives it back. */
  camera: TargetOrPointOrFalse;
  /** How far away it stands, in tiles. The picture is about half as high as this. By default: `30`. */
  distance?: number;
  /** Degrees by which it looks down. By default: `40`. */
  pitch?: number;
  /** Degrees by which it stands east of south. By default: `8`. */
  heading?: number;
  /** The share of the way by which it leans toward the player. By default: `0`. */
  follow?: number;
  /** How long the move takes; 0 is a cut. By default: `45`. */
  ticks?: number;
}

export interface DamageAction {
  /** Takes so much health, through defenses, with no knockback. */
  damage: number;
  /** Who takes the damage. By default: `"@self"`. */
  target?: Target;
  /** What the damage is made of. By default: `"normal"`. */
  type?: AttackType;
  /** The entity or the point that it comes from. By default: the front. */
  from?: TargetOrPoint;
  /** Burning or poison that follows. */
  overTime?: OverTime;
}

export interface EachAction {
  /** Runs a script for every entity of this model, each as `@self`. */
  each: ModelName;
  /** What runs for each. */
  do: Action[];
}

export interface FaceAction {
  /** Turns toward this entity or point. */
  face: TargetOrPoint;
  /** Who turns. By default: `"@self"`. */
  target?: Target;
}

export interface FadeAction {
  /** In a scene, fades the picture out; false, or the scene's end, brings it back. */
  fade: FadeOrFalse;
  /** How long that takes. The least keeps it from being a flash. By default: `30`. */
  ticks?: number;
}

export interface GiveAction {
  /** Gives tools, followers and gifts at once, as a level's `player` does. */
  give: Loadout;
}

export interface HoldAction {
  /** Begins a hold of this kind; false ends one. It does not replace a host's. */
  hold: HoldOrFalse;
  /** How long the hold lasts. No script runs under it that could end it. By default: `60`. */
  ticks?: number;
}

export interface VariableCondition extends Range {
  /** A variable. By itself it must be set, and not 0 or false. One that is unset counts as 0. */
  var?: string;
  /** The value that the variable must have. */
  is?: VariableValue;
}

export interface EntityCondition {
  /** An entity that must be in the room. The next three are about it. By default: `@self`, or else the player. */
  of?: Target;
  /** The least health that it may have, or bounds for that. */
  health?: LeastOrRange;
  /** A box that it must touch. */
  in?: Area;
  /** The animation that it must be playing. */
  playing?: string;
}

export interface Condition extends VariableCondition, EntityCondition {
  /** A flag that must be set. */
  flag?: string;
  /** In `onKill`: the trigger that the kill must have. By default: any. */
  trigger?: KillTrigger;
  /** The words that the entity's death state must have. */
  deathState?: DeathStates;
  /** The least orb count. By default: `0`. */
  orbs?: number;
  /** An orb's id that must have counted in this run, whether the orb was true or false. */
  orbId?: number;
  /** The same, for each of several. */
  orbIds?: OrbId[];
  /** The least number of false orbs that have counted. By default: `0`. */
  falseOrbs?: number;
  /** An orb's id that a false orb must have counted for. */
  falseOrbId?: number;
  /** A gift that the run must have. By default: none. */
  gift?: GiftName;
  /** The least coins that the run may have, or bounds for them. */
  coins?: LeastOrRange;
  /** The ending that the run would have now. By default: any. */
  ending?: EndingName;
  /** In `onHit`: the type that the blow must have. By default: any. */
  type?: AttackType;
  /** In `onHit`: the model of what must have dealt the blow. */
  by?: ModelName;
  /** How likely it is to hold. The run's seed decides. By default: `1`. */
  chance?: number;
  /** A condition that must not hold. */
  not?: Condition;
}

export interface IfAction {
  /** Tests a condition. */
  if: Condition;
  /** Runs if the condition holds. */
  then?: Action[];
  /** Runs if it does not. */
  else?: Action[];
}

export interface KillAction {
  /** Kills this entity, with no death sequence. */
  kill: Target;
  /** The trigger that the kill reports: `script_killentity_user_0` to `_9`. By default: `"script_killentity_undefined"`. */
  trigger?: ScriptedKillTrigger;
}

export interface MoveAction {
  /** Moves this entity, even a fixed one. Walls stop one that is not fixed. */
  move: Target;
  /** A point, or an entity's place as it is now. */
  to: TargetOrPoint;
  /** How long it takes; 0 puts it there at once. By default: `0`. */
  ticks?: number;
  /** How high it leaps on the way. By default: `0`. */
  arc?: number;
  /** It starts and stops gently. By default: `true`. */
  ease?: boolean;
}

export interface PayAction {
  /** Takes so many of the run's coins, or all that it has. */
  pay: number;
}

export interface PlayAction {
  /** Plays this animation, with its blows and events. A fighter plays it once, and does nothing else meanwhile. */
  play: string;
  /** Who plays it. By default: `"@self"`. */
  target?: Target;
}

export interface RemoveHazardAction {
  /** Takes away the hazard with this id, and any ice on it. */
  removeHazard: string;
}

export interface RepeatAction {
  /** Runs a script so many times. */
  repeat: number;
  /** What runs in each round. */
  do: Action[];
  /** Degrees over which the rounds' spawns are turned: less than 360 for a fan, and 360 for a ring. By default: `0`. */
  spread?: number;
  /** Degrees by which all of them are turned, clockwise from above. By default: `0`. */
  turn?: number;
}

export interface ReviveAction {
  /** Raises this dead entity. */
  revive: Target;
  /** The health that it comes back with. By default: its model's. */
  health?: number;
}

export interface SayAction {
  /** Shows a floating text; the player's is a caption. */
  say: string;
  /** Who says it. By default: `"@self"`. */
  speaker?: Target;
}

export interface SceneAction {
  /** Runs a script as a scene, which the player only watches. */
  scene: Action[];
}

export interface SetAction {
  /** Changes this entity. */
  set: Target;
  /** Its new health; 0 starts the death sequence. By default: as it is. */
  health?: number;
  /** Whether it acts of its own accord. By default: as it is. */
  ai?: boolean;
  /** A state such as `corpse` lays it down with no death sequence, and `[]` revives it. By default: as it is. */
  deathState?: DeathStates;
  /** How it is to die. By default: as it is. */
  deathConfig?: DeathConfig;
  /** Its new velocity, which is not turned. By default: as it is. */
  velocity?: [number, number, number];
}

export interface SetFlagAction {
  /** Sets this flag, for the rest of the run. */
  setFlag: string;
  /** With false, the flag is cleared instead. By default: `true`. */
  on?: boolean;
}

export interface SetVarAction {
  /** Sets this variable, for the rest of the run. */
  setVar: string;
  /** Its new value. */
  value: VariableValue;
}

export interface ShakeAction {
  /** Shakes the camera, this hard. */
  shake: number;
}

export interface SignalAction {
  /** Emits a `signal` event of this name. */
  signal: string;
}

export interface SoundAction {
  /** Plays this sound, and emits a `sound` event. */
  sound: SoundName;
  /** The pack that holds the sound. */
  pack?: string;
  /** The channel that it plays on. By default: `0`. */
  channel?: number;
}

export interface ProjectileOverrides {
  /** Makes an item a projectile, whatever its mode. The next five count only with it. By default: `false`. */
  isProjectile?: boolean;
  /** The health that this one shot takes. By default: the model's. */
  damage?: number;
  /** Ticks for which it and its victim freeze. By default: the model's. */
  hitPause?: number;
  /** The sound of its landing. By default: the model's. */
  hitSoundName?: SoundName;
  /** The pack that holds that sound. By default: the model's. */
  hitSoundPack?: string;
  /** The channel that it plays on. By default: the model's. */
  hitSoundChannel?: number;
}

export interface SpawnOptions extends ProjectileOverrides {
  /** Where it appears. By default: the feet of the script's entity, or of the player. */
  at?: Point;
  /** Added to its place. It is written for a spawner that faces east, and turns with it. By default: `[0,0,0]`. */
  positionOffset?: Point;
  /** In units per tick. It turns with the spawner too. By default: `[0,0,0]`. */
  velocity?: [number, number, number];
  /** Ticks that it lasts; 0 for no limit. By default: the model's. */
  lifetime?: number;
  /** It counts as the spawner's summon. By default: `false`. */
  summon?: boolean;
  /** With an upward `velocity`, works out the speed ahead so that it comes down on the player. By default: `false`. */
  lob?: boolean;
}

export interface SpawnAction extends SpawnOptions {
  /** Spawns an entity of this model. */
  spawn: ModelName;
  /** What scripts call it, unless another entity has that id. By default: `#` and a number. */
  id?: Id;
  /** The way that it faces. By default: as its spawner does. */
  facing?: Facing;
}

export interface TalkAction {
  /** Opens a dialogue box for each line, once the player is on the ground. It is a `dialogue` hold until they press Use, Jump or Strike. */
  talk: Texts;
  /** The speaker's name. */
  as?: string;
}

export interface TerrainAction {
  /** Lays rows of tiles over the room's. They are written as its own are, and `-` leaves a tile as it is. */
  terrain: TerrainPatchRow[];
  /** The tile at which the first row begins. By default: `[0, 0]`. */
  at?: FlatPoint;
}

export interface ThemeAction {
  /** Changes the room's colours, sky and music at once. Cover it with a fade. */
  theme: ThemeName;
}

export interface WaitAction {
  /** Has the rest of the script go on so many ticks later. They are not counted while a line waits to be read. */
  wait: number;
}

export interface Hooks {
  /** Runs as it spawns. */
  onInit?: Action[];
  /** Runs at each blow or damage that it takes, even one that its defense stops. */
  onHit?: Action[];
  /** Runs at the finishing blow. */
  onDeath?: Action[];
  /** Runs once, just before it goes. */
  onKill?: Action[];
  /** Runs as it is picked up. */
  onPickup?: Action[];
  /** Runs as the player presses Use beside it. */
  onUse?: Action[];
  /** Those of the scripts above that it does not inherit. */
  override?: HookName[];
}

export interface HitBox extends Attack {
  /** The first frame on which it hurts. */
  from: number;
  /** The last frame on which it hurts. By default: `from`. */
  to?: number;
  /** How far it extends ahead; if it is round, its radius. By default: `1`. */
  reach?: number;
  /** How far it extends behind. By default: `0`. */
  behind?: number;
  /** How wide it is. By default: `1`. */
  width?: number;
  /** How high it reaches, from the feet. By default: `1`. */
  height?: number;
  /** It extends every way, by its reach. By default: `false`. */
  round?: boolean;
  /** A fighter's blow hurts its own side too. By default: `false`. */
  friendlyFire?: boolean;
  /** It passes by all but enemies, whoever deals it. By default: `false`. */
  enemiesOnly?: boolean;
}

export interface Cue {
  /** The frame that it runs on. */
  frame: number;
  /** What runs on that frame. */
  do: Action[];
}

export interface Animation {
  /** Its length. One frame is one tick, and frames count from 0. By default: `30`. */
  ticks?: number;
  /** It begins again when it ends. By default: `false`. */
  loop?: boolean;
  /** The spaces that hurt during parts of it. */
  hits?: HitBox[];
  /** The forward speed gained as the first hit box goes live. By default: `0`. */
  lunge?: number;
  /** The forward speed kept up while the first hit box is live, over any edge. By default: `0`. */
  dash?: number;
  /** The animation of the player's next blow in a combo. */
  next?: string;
  /** The first frame on which the next blow, or a jump, can cut in. */
  chainFrom?: number;
  /** The frame on which `autokill` ends the entity. */
  endFrame?: number;
  /** The frame on which the entity's summons are killed. */
  unsummonFrame?: number;
  /** Scripts that each run on one frame. */
  events?: Cue[];
  /** Runs on every tick. A projectile that has one is moved only by it. */
  script?: Action[];
}

export interface Model extends Body, Health, Ai, Attack, Loot, Path, Fixture, Lifetime, Link, Hooks {
  /** Its family. `party` is the player and followers; those and enemies are the fighters. By default: `"item"`. */
  kind?: Kind;
  /** What an item is for, by name or number. Giving one makes `kind` default to `item`. By default: `"scenery"`. */
  mode?: ItemMode;
  /** The figure that is drawn for it: one of the game's `looks`, or a built-in one. By default: the [role](models.md#roles) `plainLook`. */
  look?: LookName;
  /** Words that show while the player is near. */
  label?: string;
  /** While it is in a wave, it has a health bar with this name, and brings the boss music. */
  title?: string;
  /** Its animations by name, merged over the inherited ones. A null takes one away. */
  animations?: Record<string, Animation | null>;
}

export interface Phase extends Model {
  /** The health at which it begins. No blow takes the entity past that. */
  atHealth: number;
  /** Set as it begins. While that is set, the entity spawns in this phase, so a lost life does not undo it. */
  flag?: string;
  /** Runs as it begins in the fight, and not when the entity spawns in it. */
  onStart?: Action[];
}

export interface Phases {
  /** Its later phases, in order. They replace any that it inherits. */
  phases?: Phase[];
}

export interface ModelDefinition extends Phases, Model {
  /** The model that it inherits from. What is inherited takes the place of every default. */
  extends?: ModelName;
  /** It is meant to come back through contents or spawns, so that cycle earns no warning. By default: `false`. */
  respawns?: boolean;
}

export interface Placement extends Phases, Model {
  /** What it is: a built-in model, or one of the level's. Any field of a model may be overridden here. */
  model: ModelName;
  /** Where its feet are. */
  at: Point;
  /** What scripts, goals and walkthroughs call it. By default: `#` and a number. */
  id?: Id;
  /** The way that it faces. North is away from the camera. By default: `"east"`. */
  facing?: Facing;
}

export interface Wave {
  /** Who comes. The wave ends when each of its enemies is killed or a corpse. */
  entities: Placement[];
  /** A box that the player must touch first. */
  area?: Area;
  /** Ticks to wait, after the wave before has ended and the area is touched. By default: `0`. */
  delay?: number;
  /** Set as the wave ends. While that is set the wave is skipped, so a boss stays beaten. */
  flag?: string;
  /** Runs as the wave comes. */
  onStart?: Action[];
  /** Runs as the wave ends. */
  onClear?: Action[];
}

export interface Foe extends Phases, Model {
  /** What it is. Any field of a model may be overridden here. */
  model: ModelName;
  /** Its share of a wave's budget, and of the score. By default: `1`. */
  cost?: number;
  /** The first wave that it can come in. By default: `1`. */
  from?: number;
}

export interface Brawl {
  /** Where enemies and supplies appear. */
  spots: Point[];
  /** What the waves are made of. At least one must come from wave 1. */
  foes: Foe[];
  /** One of these comes after each wave, in turn. */
  supplies?: ModelName[];
  /** After so many, no more come and the flag `brawl-moves-on` is set, for an exit. 0 never stops. By default: `0`. */
  waves?: number;
  /** The id of a placed enemy that leads each wave, with a third of the usual foes. Give it a `title`, and the arena one wave. */
  guardian?: string;
  /** It plays as the built-in arenas do: the seed alone decides each wave, a lost life brings back nobody who was beaten, and a boon is chosen before `brawl-moves-on` is set. By default: `false`. */
  circuit?: boolean;
  /** On a circuit: rooms that an exit may lead to besides its own `to`. The seed picks among the least visited. */
  nextRooms?: RoomName[];
}

export interface Trigger {
  /** Runs when all that the trigger names holds. */
  do: Action[];
  /** A box that the player must touch. */
  area?: Area;
  /** With `area`: a model whose entities must touch it, instead of the player. Each is then `@self`. */
  by?: ModelName;
  /** A flag that must be set. */
  flag?: string;
  /** The ids of the entities that must be killed or be corpses. */
  defeated?: string[];
  /** A condition that must hold. */
  if?: Condition;
  /** It runs again each time that its conditions come about anew. By default: `false`. */
  repeat?: boolean;
}

export interface Exit extends Area {
  /** The room that it leads to: one of its game's, or for a level by itself a built-in one. */
  to: RoomName;
  /** The world that it leads into. By default: this room's. */
  world?: WorldName;
  /** A flag that must be set for it to be open. */
  flag?: string;
  /** The least orb count at which it is open. By default: `0`. */
  orbs?: number;
  /** The tools that the player must have found. */
  tools?: LoadoutTool[];
  /** Where it leads, in words that show while the player is near. */
  label?: string;
  /** The orb that lies that way, which hovers over it until it is found. */
  orbId?: number;
}

export interface ReachGoal extends Area {
}

export interface TakeGoal {
  /** The id of the entity to pick up. */
  take: string;
}

export interface StepOptions {
  /** The step is a detour, which only the tests take. By default: `false`. */
  secret?: boolean;
}

export interface GoStep extends StepOptions {
  /** Finds a way to a place, jumping where it must. */
  go: FlatPoint;
}

export interface WalkStep extends StepOptions {
  /** Walks straight to a place, through any hazard. */
  walk: FlatPoint;
}

export interface JumpStep extends StepOptions {
  /** Jumps straight to a place. */
  jump: FlatPoint;
}

export interface BoardStep extends StepOptions {
  /** Jumps straight onto an entity. `@ice` is the newest ice platform. */
  board: string;
}

export interface FightStep extends StepOptions {
  /** Fights an entity until it is dead. */
  fight: string;
}

export interface LureStep extends StepOptions {
  /** Waits at a place, dodging, until an enemy is dead. */
  lure: string;
  /** The place. */
  at: FlatPoint;
}

export interface PeltStep extends StepOptions {
  /** Throws corpses and bombs at an enemy until it is dead. */
  pelt: string;
}

export interface ShootStep extends StepOptions {
  /** Keeps to a place, and strikes toward an enemy until it is dead. It suits a hero who shoots. */
  shoot: string;
  /** The place. */
  at: FlatPoint;
}

export interface TakeStep extends StepOptions {
  /** Takes a pickup or a weapon. */
  take: string;
}

export interface LiftStep extends StepOptions {
  /** Lifts a corpse, a pot or a bomb. */
  lift: string;
}

export interface ThrowStep extends StepOptions {
  /** Throws what is held toward a place. */
  throw: FlatPoint;
}

export interface StrikeStep extends StepOptions {
  /** Strikes once toward a place. */
  strike: FlatPoint;
}

export interface IcicleStep extends StepOptions {
  /** Casts an icicle toward a place. */
  icicle: FlatPoint;
}

export interface FreezeStep extends StepOptions {
  /** Casts at an entity until it is frozen, and never fights it. */
  freeze: string;
}

export interface BoomerangStep extends StepOptions {
  /** Throws the boomerang toward a place. */
  boomerang: FlatPoint;
}

export interface ShieldStep extends StepOptions {
  /** Raises the shield, until a step with false. */
  shield: boolean;
}

export interface DodgeStep extends StepOptions {
  /** Steps or jumps out of the way of shots and blows, whatever else it does, until a step with false. */
  dodge: boolean;
}

export interface TimeStep extends StepOptions {
  /** Waits until a flame or a glow pad has just gone out. */
  time: string;
}

export interface ClearStep extends StepOptions {
  /** Fights until so many waves have ended. */
  clear: number;
}

export interface WaitStep extends StepOptions {
  /** Stands still for so many ticks. */
  wait: number;
}

export interface AwaitStep extends StepOptions {
  /** Stands still until an entity comes to a place. */
  await: string;
  /** The place. */
  at: FlatPoint;
}

export interface UseStep extends StepOptions {
  /** Walks up to an entity, and presses Use. */
  use: string;
}

export interface AnswerStep extends StepOptions {
  /** Gives this answer, counted from 0, to each question from now on. */
  answer: number;
}

export interface WaitForStep extends StepOptions {
  /** Dodges what comes until a condition holds. */
  waitFor: Condition;
}

export interface IfStep extends StepOptions {
  /** Carries out some steps if a condition holds. */
  if: Condition;
  /** The steps. */
  steps: Step[];
}

export interface UntilStep extends StepOptions {
  /** Repeats some steps, and leaves them as soon as this flag is set. */
  until: string;
  /** The steps. */
  steps: Step[];
}

export interface Additions {
  /** Boxes that never block movement, and react to what enters them. */
  hazards?: Hazard[];
  /** What is in the room from the start. */
  entities?: Placement[];
  /** Groups of enemies, each of which comes once the one before has ended. */
  waves?: Wave[];
  /** Scripts that wait until all that they name holds. */
  triggers?: Trigger[];
  /** Ways to other rooms. Any of them finishes this room. */
  exits?: Exit[];
}

export interface WorldPatch extends Replacements {
  /** The ids of the entities and hazards that this world lacks. */
  remove?: string[];
  /** What this world appends to the level's `entities`, `hazards`, `waves`, `triggers` and `exits`. */
  add?: Additions;
}

export interface ExternalNames {
  /** Flags that the host or another room sets. */
  flags?: Texts;
  /** Variables that another room sets. */
  vars?: Texts;
  /** Functions that the host defines. One that is defined before `load` need not be listed. */
  functions?: Texts;
  /** Sounds that the host plays. */
  sounds?: Texts;
  /** The ids of entities that the host spawns. */
  entities?: Texts;
  /** Animations that only the `moves` of a host's `spawn` name. */
  animations?: Texts;
}

export interface Level {
  /** Marks the file as a level. */
  format: "orbfall-level";
  /** The version of the format. */
  version: number;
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

export interface Replacements {
  /** Rows of tiles, north first. A character is the top's height in half units, `0`-`9` then `a`-`z`; `.` or a space is no ground. */
  terrain?: TerrainRow[];
  /** The player's feet, over ground and outside every hazard. */
  start?: Point;
  /** Shown as the room starts. */
  name?: string | null;
  /** What events and the state call the room. In a game, its key in `rooms` counts. */
  id?: string | null;
  /** Its colours, plants, weather and music: a built-in theme, or one of its game's. */
  theme?: ThemeName | null;
  /** Rows as in `terrain`, which change only the look: `p` path, `s` stone, `w` wood. */
  surfaces?: SurfaceRow[] | null;
  /** The room's place among the worlds, which decides its orbs' ids. */
  atlas?: FlatPoint | null;
  /** In a game's room: a game over comes back here, and so can the pause menu. */
  hub?: boolean | null;
  /** The height below which all space acts as a hole. In a room that has a `hole` it is always -150. */
  fallLimit?: number | null;
  /** Its holes look and sound like sand. */
  sandPit?: boolean | null;
  /** What the player gains on arrival, for the rest of the run. */
  player?: Loadout | null;
  /** The level's own models, by name. */
  models?: Record<string, ModelDefinition> | null;
  /** Rooms, built in or of its game, whose own models it may place and extend, such as a guardian's. */
  modelsFrom?: RoomName[] | null;
  /** Its own scripts, to `call`: each text, a list of lines, or in a game a path. */
  lua?: LuaScripts | null;
  /** Boxes that never block movement, and react to what enters them. */
  hazards?: Hazard[] | null;
  /** What is in the room from the start. */
  entities?: Placement[] | null;
  /** Groups of enemies, each of which comes once the one before has ended. */
  waves?: Wave[] | null;
  /** Endless waves, in place of `waves`. */
  brawl?: Brawl | null;
  /** Scripts that wait until all that they name holds. */
  triggers?: Trigger[] | null;
  /** Ways to other rooms. Any of them finishes this room. */
  exits?: Exit[] | null;
  /** What finishes the room: an entity to take, or a box to reach. */
  goal?: Goal | null;
  /** The steps by which a bot finishes the room. */
  walkthrough?: Step[] | null;
  /** The names that the host or another room supplies. */
  external?: ExternalNames | null;
}

export type Point = [number, number, number];

export type FlatPoint = [number, number];

export type Texts = string | string[];

export type Id = string;

export type Target = "@self" | "@parent" | "@target" | "@attacker" | "@player" | (string & {});

export type TargetOrPoint = Target | Point;

export type ModelName = "altar" | "apple" | "aura" | "balloon" | "bamboo" | "barrel" | "basalt" | "bat" | "beacon" | "blossom" | "boar" | "bomb" | "bomber" | "bone_warden" | "bookcase" | "boomerang" | "boulder" | "brick" | "broken_pillar" | "broodmother" | "brute" | "bush" | "cactus" | "candles" | "chest_orb" | "chimney" | "cinder" | "cog" | "coin" | "coral" | "corpse_burst" | "counterfeiter" | "crate" | "crystal" | "dead_tree" | "drip" | "dummy" | "eggs" | "ember_tree" | "false_orb" | "fence" | "fire_warden" | "firepot" | "flagpole" | "flame" | "flare" | "float" | "gate" | "geyser" | "gilded_orb" | "glint" | "glow_pad" | "glowcaps" | "grass" | "grave" | "great_chest" | "great_skull" | "great_toadstool" | "hot_coal" | "ice_cube" | "ice_platform" | "ice_shard" | "ice_spire" | "icicle" | "iron_warden" | "islet" | "jar" | "juggler" | "keg" | "keg_blast" | "kelp" | "knife" | "lamp" | "lid" | "lidded_guard" | "lighthouse" | "lost_boomerang" | "mender" | "moon_tree" | "moonlet" | "mushrooms" | "oak" | "obelisk" | "orb" | "orrery" | "pagoda" | "palisade" | "palm" | "pie" | "pillar" | "pine" | "pipe" | "plate" | "platform" | "pot" | "purse" | "pyramid" | "rattler" | "ribs" | "rider" | "rime" | "riser" | "rolling_rock" | "rubble" | "screw" | "screw_platform" | "sentry" | "shockwave" | "shooting_orb" | "sign" | "skater" | "slinger" | "snowball" | "snowman" | "spare_life" | "sparrow" | "speech" | "sphinx" | "spiderling" | "spire" | "spring" | "star" | "steam" | "stone_lantern" | "switch" | "sword" | "tethered" | "timed_switch" | "torch" | "tree" | "tuck" | "venom" | "vent" | "volcano" | "warden_bones" | "weaver" | "web" | "wick" | "windmill" | "wisp" | "wreck" | (string & {});

export type LookName = "altar" | "apple" | "aura" | "balloon" | "bamboo" | "bare_crab" | "barrel" | "basalt" | "bat" | "bath_tap" | "beacon" | "beak_marker" | "birch" | "blast_ring" | "blossom" | "blowhole" | "boar" | "bobbin_lamp" | "body_marker" | "bomb" | "bomber" | "bone_colossus" | "bone_hand" | "bone_warden" | "bookcase" | "boomerang" | "boulder" | "bowled_boulder" | "bowled_fake" | "bowled_orb" | "bowling_lanes" | "brick" | "broken_pillar" | "broodmother" | "brute" | "bumper" | "bunting" | "bush" | "cactus" | "candles" | "carpet" | "chimney" | "chimney_arrow" | "cinder" | "clock_weight" | "cloud_bank" | "cog" | "coin" | "confetti" | "coral" | "counterfeiter" | "counterfeiter_bandaged" | "crab_bomb" | "crate" | "crucible" | "crumb" | "crystal" | "cue_plate" | "curled_sphinx" | "dark_lamp" | "daze" | "dead_tree" | "dear" | "debris" | "dizzy_stars" | "drip" | "dummy" | "dusk_isle" | "east_light" | "east_spool" | "eggs" | "ember_tree" | "falling_block" | "falling_slag" | "false_colossus" | "false_light" | "false_orb" | "fence" | "fire_burr" | "fire_colossus" | "fire_spout" | "fire_warden" | "firepot" | "firework_gold" | "firework_pink" | "flagpole" | "flame" | "flare" | "flint" | "flit" | "float" | "flower_bed" | "footlight" | "fox_balloon" | "freed_soul" | "friendly_ghost" | "frost_ring" | "frozen_loop" | "frozen_serpent" | "furnace_blast" | "furnace_crab" | "furnace_crab_cracked" | "furnace_crab_molten" | "gardener" | "gate" | "geyser" | "ghost_flame" | "gilded_orb" | "glazing" | "glim" | "glint" | "glow_pad" | "glowcaps" | "grass" | "grave" | "great_blast" | "great_bow" | "great_cabbage" | "great_carrot" | "great_chest" | "great_comb" | "great_egg" | "great_lens" | "great_mender" | "great_mender_cross" | "great_skull" | "great_sphinx" | "great_splash" | "great_toadstool" | "great_web" | "green_isle" | "grudge" | "hay_bale" | "heap_of_fakes" | "held_crab_bomb" | "hen_mill" | "honey_lake" | "honey_lantern" | "honey_mire" | "honey_pool" | "honey_splash" | "hot_coal" | "ice_cube" | "ice_platform" | "ice_shard" | "ice_spire" | "icicle" | "impact_star" | "iron_colossus" | "iron_warden" | "islet" | "jar" | "juggler" | "keg" | "kelp" | "kite" | "knife" | "knot_ne" | "knot_nw" | "knot_se" | "knot_sw" | "lamp" | "lamp_orb" | "lamp_orb_burning" | "lamp_orb_drowned" | "lamp_orb_false" | "lantern_roof" | "lanterns" | "last_spool" | "lid" | "lidded_guard" | "lighthouse" | "lighthouse_festive" | "lighthouse_lit" | "lighthouse_roofed" | "lighthouse_scaffolded" | "lighthouse_tower" | "little_mender" | "loose_wool" | "lost_boomerang" | "lotus" | "lotus_column" | "maple" | "mender" | "mending" | "moon_tree" | "moonflower" | "moss" | "moth" | "moth_drummer" | "mushrooms" | "needle" | "nest" | "noggin" | "noseless_sphinx" | "oak" | "obelisk" | "old_warden" | "orb" | "orrery" | "pagoda" | "palisade" | "palm" | "peaked_wick" | "pie" | "pie_stall" | "pillar" | "pine" | "pipe" | "pit_hem" | "pit_marker" | "pit_of_souls" | "plate" | "platform" | "playing_card" | "pot" | "pounce_mark" | "proscenium" | "pumpkins" | "purse" | "pyramid" | "queen_crown" | "queen_venom" | "quilt" | "radiant_light" | "radish" | "ragdoll" | "railing" | "railing_side" | "rainbow" | "rattler" | "returned_boulder" | "returned_weight" | "ribs" | "rider" | "rime" | "riser" | "rolling_rock" | "royal_rug" | "rubber_duck" | "rubble" | "safe_stone" | "sand_cloud" | "sand_isle" | "sandbag" | "scalding_bubble" | "scarecrow" | "scarf" | "scorch_mark" | "screw" | "screw_platform" | "sentry" | "serpent" | "serpent_coil" | "serpent_loop" | "serpent_tail" | "sheep" | "shell_scrap" | "shockwave" | "shooting_orb" | "showman" | "showman_false" | "showman_flat" | "showman_true" | "sign" | "silk_thread" | "skater" | "slinger" | "small_light" | "snores" | "snow_isle" | "snowball" | "snowman" | "socket" | "socket_false" | "socket_true" | "soul_flare" | "spare_life" | "sparrow" | "speech" | "sphinx" | "sphinx_kitten" | "sphinx_nose" | "spider_queen" | "spider_queen_booted" | "spider_queen_candied" | "spider_queen_half_booted" | "spider_queen_hanging" | "spider_queen_swinging" | "spider_queen_toppled" | "spider_queen_uncrowned" | "spiderling" | "spire" | "spotlights" | "spring" | "square_coin" | "stage_curtain" | "star" | "starflower" | "steam" | "steam_vent" | "stone_chunk" | "stone_lantern" | "storm_spark" | "strike_here" | "stuck_boots" | "suds" | "sun" | "sweep_east" | "sweep_thread" | "sweep_warning" | "sweep_west" | "switch" | "sword" | "tallow" | "taut_thread" | "tenpin" | "tethered" | "theatre_seat" | "thorn_bed" | "thorn_border" | "thorn_burr" | "thorn_burst" | "thorn_patch" | "thunderbolt" | "timed_switch" | "topiary" | "torch" | "track_arrow" | "tree" | "tremor" | "true_light" | "tuck" | "venom" | "vent" | "volcano" | "web" | "west_light" | "west_spool" | "wheat" | "whirlwind" | "wick" | "wide_pit_hem" | "windmill" | "winged_gong" | "wisp" | "wool_burst" | "wreck" | "yarn_ball" | "yarn_heap" | (string & {});

export type ThemeName = "meadow" | "harvest" | "twilight" | "harbour" | "dunes" | "vault" | "forge" | "canyon" | "temple" | "lair" | "night" | "abyss" | "works" | "snow" | "den" | "storm" | "vigil" | "dawn" | "aurora" | "carnival" | "drowned" | "burning" | (string & {});

export type RoomName = "abyss-floor" | "armoury" | "boar-run" | "boiler-yard" | "boneyard" | "brawl-forge" | "brawl-meadow" | "brawl-vs-crab" | "brawl-vs-mender" | "brawl-vs-queen" | "brawl-vs-sphinx" | "brawl-works" | "brood-nest" | "chasm-falls" | "cold-storage" | "counterfeit-stage" | "crab-furnace" | "dark-stair" | "dune-gate" | "east-bridge" | "ember-works" | "frost-ford" | "great-engine" | "hall-of-fakes" | "honey-hollow" | "island-landing" | "lamp-room" | "lava-lake" | "lighthouse" | "mender-pit" | "orb-garden" | "powder-ridge" | "pyramid-crown" | "queen-hollow" | "rolling-hall" | "sand-throne" | "screw-tower" | "serpent-pool" | "sinking-sands" | "sphinx-court" | "temple-pond" | "temple-summit" | "thorn-temple" | "vault-door" | "vault-heart" | "west-bridge" | "white-water" | "windmill-hill" | "wizards-library" | "wizards-study" | (string & {});

export type GiftName = "first_heart" | "double_boomerang" | "long_frost" | "fire_strikes" | "shield_bash" | "coin_magnet" | "second_heart" | "bursting_corpses" | "lasting_weapons" | "ice_shards" | "smart_bomb" | "hub_life" | (string & {});

export type EndingName = "counterfeit" | "dim" | "restored" | "radiant" | (string & {});

export type WorldName = "main" | "east" | "west" | (string & {});

export type OrbId = number;

export type SoundName = "applause" | "back" | "best_time" | "bleat" | "boing" | "boom" | "bubble" | "bumper" | "cackle" | "cast" | "chant" | "charge" | "chirp" | "chitter" | "clang" | "clatter" | "click_off" | "click_on" | "cluck" | "coin" | "confirm" | "conjure" | "count" | "crackle" | "creak" | "crumble" | "deflect" | "drip" | "drumroll" | "false_orb" | "fanfare" | "finale" | "flap" | "flare_up" | "fox_laugh" | "freeze" | "furnace_boom" | "furnace_roar" | "fuse" | "gallop" | "game_over" | "gargle" | "get_up" | "gloop" | "gong" | "goodbye" | "granny_laugh" | "grind" | "groan" | "growl" | "grunt" | "gulp" | "gush" | "hello" | "hiss" | "hit" | "hit_heavy" | "huh" | "hum" | "hup" | "hurt" | "inflate" | "jump" | "kindle" | "knock" | "lamp_lit" | "land" | "lap" | "life" | "lift" | "lower" | "medal" | "mend" | "mortar" | "move" | "munch" | "orb" | "orb_set" | "page" | "patter" | "pins" | "plummet" | "poof" | "pop" | "portal" | "purr" | "purse" | "queen_shriek" | "raise" | "ratchet" | "rattle" | "rekindle" | "revive" | "rip" | "rumble" | "rustle" | "sand" | "scorch" | "scrape" | "screech" | "shatter" | "silk_twang" | "sizzle" | "slag_whistle" | "slam" | "slice" | "smart_bomb" | "smash" | "snap" | "snip" | "snort" | "snuffed" | "speak" | "spike" | "spit" | "splash" | "splinter" | "squeak" | "squeal" | "squish" | "stab" | "steam_whistle" | "step" | "stitch" | "stomp" | "swish" | "swish_back" | "swish_heavy" | "syllable" | "tangle" | "tap" | "thunder" | "titter" | "toll" | "toss" | "trickle" | "tumble" | "twang" | "twinkle" | "unravel" | "unsheathe" | "wah_wah" | "wail" | "warden_growl" | "warden_roar" | "whee" | "whirr" | "wind" | "yowl" | "zap" | (string & {});

export type FunctionName = "smart_bomb" | "end_run" | "throw" | "muster" | "arc" | "homing" | "wave" | "orbit" | (string & {});

export type Arguments = BuiltInArguments | unknown;

export type LuaScripts = Record<string, Texts>;

export type HoldOrFalse = "pause" | "minipause" | "cutscene" | "dialogue" | false;

export type FadeOrFalse = "black" | "white" | false;

export type TargetOrPointOrFalse = Target | Point | false;

export type HookName = "onInit" | "onHit" | "onDeath" | "onKill" | "onPickup" | "onUse";

export type VariableValue = number | string | boolean;

export type LeastOrRange = number | Range;

export type TerrainPatchRow = string;

export type DeathStates = "dead" | "air" | "back" | "corpse" | ("dead" | "air" | "back" | "corpse")[];

export type TerrainRow = string;

export type SurfaceRow = string;

export type ItemMode = "scenery" | "pickup" | "weapon" | "container" | "projectile" | "debris" | "bomb" | "effect" | "helper" | 2 | 4 | 6 | 8 | 10 | 12 | 14 | 16 | 18;

export type DeathWords = "blink_death_ground" | "blink_death_air" | "blink_fall_ground" | "blink_fall_air" | "blink_remove_ground" | "blink_remove_air" | "death_ground" | "death_air" | "fall_land_ground" | "fall_land_air" | "fall_lie_ground" | "fall_lie_air" | "remove_corpse_ground" | "remove_corpse_air" | "remove_vanish_ground" | "remove_vanish_air" | "source_model" | "none" | "default" | (string & {});

export type DeathConfig = DeathWords | DeathWords[] | number;

export type LoadoutTool = "icicle" | "shield" | "boomerang";

export type Behaviour = "none" | "melee" | "ranged" | "mend" | "charge" | "swoop" | "follow" | "bolt" | "flee";

export type AttackType = "normal" | "burn" | "freeze" | "pierce" | "blast" | "poison";

export type FixtureRole = "none" | "switch" | "screw" | "plate" | "gate" | "spring" | "screw_platform" | "geyser" | "rolling_rock" | "drip" | "ice_cube" | "glow_pad";

export type LifetimeSubtype = "none" | "star" | "steam" | "text" | "icicle" | "boomerang";

export type LinkBind = "none" | "position" | "animation" | "frame";

export type HazardType = "spikes" | "sand_funnel" | "water" | "hole" | "walkable_spike" | "honey" | "temp_fire";

export type HazardLook = "default" | "lava" | "hidden";

export type HazardLayer = "default" | "party" | "enemy" | "item";

export type KillTrigger = "none" | "all" | "animal_run_out_of_bounds" | "autokill_attack_hit" | "autokill_animation_complete_defined_loop_max" | "autokill_animation_complete_undefined_loop_max" | "bomb_explode_animation_complete" | "bomb_explode_animation_unavailable" | "bind_animation_match" | "bind_frame_match" | "damage_on_landing" | "drop_no_health" | "level_game_over" | "lifespan" | "obstacle_fall_no_death_animation" | "obstacle_fly_out_of_bounds" | "out_of_bounds" | "recursive_damage" | "parent_kill_all" | "parent_kill_summon" | "pit" | "player_death" | "script_damageentity" | "script_killentity_undefined" | "script_killentity_user_0" | "script_killentity_user_1" | "script_killentity_user_2" | "script_killentity_user_3" | "script_killentity_user_4" | "script_killentity_user_5" | "script_killentity_user_6" | "script_killentity_user_7" | "script_killentity_user_8" | "script_killentity_user_9" | "smartbomb" | "spawn_override" | "star_out_of_bounds" | "steam_animation_complete" | "suicide" | "take_damage_biker_pit" | "take_damage_common_fall" | "take_damage_common_pit" | "text_animation_complete" | "take_damage_obstacle_pit" | "unsummon" | "walk_out_of_bounds";

export type ScriptedKillTrigger = "script_killentity_undefined" | "script_killentity_user_0" | "script_killentity_user_1" | "script_killentity_user_2" | "script_killentity_user_3" | "script_killentity_user_4" | "script_killentity_user_5" | "script_killentity_user_6" | "script_killentity_user_7" | "script_killentity_user_8" | "script_killentity_user_9";

export type Facing = "north" | "east" | "south" | "west";

export type Action = AddHazardAction | AddVarAction | AskAction | BannerAction | BecomeAction | CallAction | CameraAction | DamageAction | EachAction | FaceAction | FadeAction | GiveAction | HoldAction | IfAction | KillAction | MoveAction | PayAction | PlayAction | RemoveHazardAction | RepeatAction | ReviveAction | SayAction | SceneAction | SetAction | SetFlagAction | SetVarAction | ShakeAction | SignalAction | SoundAction | SpawnAction | TalkAction | TerrainAction | ThemeAction | WaitAction;

export type Kind = "party" | "enemy" | "fixture" | "item";

export type Goal = ReachGoal | TakeGoal;

export type Step = GoStep | WalkStep | JumpStep | BoardStep | FightStep | LureStep | PeltStep | ShootStep | TakeStep | LiftStep | ThrowStep | StrikeStep | IcicleStep | FreezeStep | BoomerangStep | ShieldStep | DodgeStep | TimeStep | ClearStep | WaitStep | AwaitStep | UseStep | AnswerStep | WaitForStep | IfStep | UntilStep;
