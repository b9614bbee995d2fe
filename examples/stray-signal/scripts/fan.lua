-- Fires `count` needles at the nearest drone, `gap` degrees apart.
local drone = game.entity("@player")
if not drone then
  return
end
local aim = math.atan2(drone.at[3] - self.at[3], drone.at[1] - self.at[1])

for index = 1, args.count do
  local angle = aim + (index - (args.count + 1) / 2) * math.rad(args.gap or 0)
  local east, south = math.cos(angle), math.sin(angle)
  game.spawn("needle", nil, {
    positionOffset = { east * 0.7, 0.2, south * 0.7 },
    velocity = { east * args.speed, 0, south * args.speed },
  })
end
game.perform({ sound = "volley", channel = 1 })
