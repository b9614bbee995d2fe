-- Fires `count` of `shot` all round. Each ring of that shot is turned `turn` degrees from the last, so small ones make a spiral.
local first = (self.vars[args.shot] or 0) + math.rad(args.turn or 0)
self.vars[args.shot] = first

for index = 1, args.count do
  local angle = first + index * 2 * math.pi / args.count
  local east, south = math.cos(angle), math.sin(angle)
  local id = game.spawn(args.shot, nil, {
    positionOffset = { east * 0.7, 0.2, south * 0.7 },
    velocity = { east * args.speed, 0, south * args.speed },
  })
  if args.curl then
    game.entity(id).vars.curl = args.curl
  end
end
game.perform({ sound = "volley", channel = 1 })
