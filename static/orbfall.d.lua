---@meta
-- What a script can use, for the Lua language server. Keep this file anywhere in a game's folder. It is never run.

---@alias Vector number[] `{x, y, z}`: x is east, y is up and z is south.
---@alias Variables table<string, number|string|boolean|nil>
---@alias Target Entity|string|'@self'|'@parent'|'@player'|'@target'|'@attacker' An entity, or its id.
---@alias DeathState 'dead'|'air'|'back'|'corpse'
---@alias DeathConfig string[]|string|integer Death flags. It is read as a list.

---@class Defense
---@field deathConfig DeathConfig Applies when this type of attack finishes the entity.

---@class Entity
---@field id string
---@field model string
---@field at Vector Its feet. A copy: set the whole field to move it.
---@field course Vector The velocity that it was spawned with, for a flight to work from. Can be set.
---@field velocity Vector In units per tick. Can be set.
---@field facing Vector Level, and of length 1.
---@field health integer Setting 0 begins its death, and more than 0 raises it.
---@field fullHealth integer
---@field age integer Ticks since it came into the room.
---@field ai boolean Whether it acts of its own accord. Can be set.
---@field animation string Set it to play another.
---@field frame integer Of that animation.
---@field parent Entity? What spawned it.
---@field trigger string? Why it was killed. It is nil until then.
---@field deathState DeathState[] Empty while it lives. Can be set.
---@field deathConfig DeathConfig Can be set.
---@field defense table<string, Defense> By type of attack.
---@field vars Variables They last as long as the entity.

---@class SpawnOptions
---@field id? string
---@field velocity? Vector
---@field positionOffset? Vector
---@field facing? 'east'|'south'|'west'|'north' By default it faces along its velocity.
---@field lifetime? integer In ticks.
---@field summon? boolean
---@field isProjectile? boolean Makes an item a projectile.
---@field damage? integer
---@field [string] any Any other field of a spawn action, or of a model.

---@class DamageOptions
---@field type? string The type of attack.
---@field from? Target|Vector
---@field overTime? {damage: integer, every: integer, times: integer}

---The entity whose script this is. It is nil in a trigger's or a wave's.
---@type Entity
self = nil

---The `args` of the call.
---@type table<any, any>
args = {}

game = {}

---They last for the run, and are saved. Numbers keep six decimal places.
---@type Variables
game.vars = {}

---Ticks since the run began.
---@type integer
game.tick = 0

---Spawns a child of `self`. Vectors are in the room's axes.
---@param model string
---@param at? Vector By default, the feet of `self`.
---@param options? SpawnOptions
---@return string? id Nil if the room is full.
function game.spawn(model, at, options) end

---Takes health, through defenses.
---@param target Target
---@param amount integer
---@param options? DamageOptions
---@return boolean found
function game.damage(target, amount, options) end

---Kills with no death sequence.
---@param target Target
---@param trigger? string `script_killentity_user_0` to `_9`.
---@return boolean found
function game.kill(target, trigger) end

---@param target Target
---@param health? integer By default, its model's.
---@return boolean raised
function game.revive(target, health) end

---Sets the velocity for the next tick.
---@param target Target
---@param velocity Vector
---@return boolean found
function game.steer(target, velocity) end

---@param name string
---@param on? boolean True by default.
function game.setFlag(name, on) end

---@param name string
---@return boolean
function game.flag(name) end

---Emits a `signal` event.
---@param name string
function game.signal(name) end

---Carries out any action, such as `{sound = "coin"}`.
---@param action table
---@return boolean found
function game.perform(action) end

---@param target Target
---@return Entity?
function game.entity(target) end

---@param model? string Only those of this model.
---@return Entity[]
function game.entities(model) end

---@return Entity[]
function game.players() end

---From 0 up to 1, by the run's seed.
---@return number
function game.random() end
