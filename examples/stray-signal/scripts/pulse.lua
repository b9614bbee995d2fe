-- Spends a charge to wipe out the shots around the drone.
local RADIUS = 4.5

if game.vars.pulses < 1 then
  game.perform({ sound = "back" })
  return
end
game.vars.pulses = game.vars.pulses - 1
game.spawn("pulse_ring")
game.perform({ sound = "pulse" })

local here = self.at
for _, model in ipairs({ "pellet", "needle", "petal", "brick" }) do
  for _, shot in ipairs(game.entities(model)) do
    local east, south = shot.at[1] - here[1], shot.at[3] - here[3]
    if east * east + south * south < RADIUS * RADIUS then
      game.kill(shot)
    end
  end
end
