-- Fires at the nearest machine in range. A room calls its machines target1 to target4.
local TICKS_BETWEEN_SHOTS = 10
local SPEED = 0.32
local MUZZLE = 0.7 -- Tiles ahead, so that a new shot does not hide the drone.
local range = game.vars.refit == "lens" and 10 or 5.5

if self.age % TICKS_BETWEEN_SHOTS ~= 0 then
  return
end

local aim
for number = 1, 4 do
  local target = game.entity("target" .. number)
  if target and target.health > 0 then
    local east, south = target.at[1] - self.at[1], target.at[3] - self.at[3]
    local distance = math.sqrt(east * east + south * south)
    if distance > 0 and distance < range then
      range = distance
      aim = { east / distance, south / distance }
    end
  end
end
if not aim then
  return
end

for _, side in ipairs(game.vars.refit == "twin" and { -0.2, 0.2 } or { 0 }) do
  game.spawn("bolt", nil, {
    positionOffset = { aim[1] * MUZZLE - aim[2] * side, 0.4, aim[2] * MUZZLE + aim[1] * side },
    velocity = { aim[1] * SPEED, 0, aim[2] * SPEED },
  })
end
game.perform({ sound = "zap" })
