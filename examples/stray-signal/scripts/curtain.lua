-- Sends a row of shots over the whole deck, from the north or the west. Its opening wanders from one row to the next.
local SPACING = 0.55
local OPENING = 2.2
local isFromWest = args.from == "west"
local length = isFromWest and 11 or 15

self.vars.rows = (self.vars.rows or 0) + 1
local middle = length / 2 + math.sin(self.vars.rows * 0.9) * length * 0.22

for along = 0.4, length - 0.3, SPACING do
  if math.abs(along - middle) > OPENING / 2 then
    local at = isFromWest and { 0.4, 1.2, along } or { along, 1.2, 0.4 }
    local velocity = isFromWest and { args.speed, 0, 0 } or { 0, 0, args.speed }
    game.spawn("pellet", at, { velocity = velocity })
  end
end
game.perform({ sound = "volley", channel = 1 })
