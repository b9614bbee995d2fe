-- Moves a machine round an ellipse about `centre`, once in `period` ticks. `phase` is where it starts, in turns.
local angle = 2 * math.pi * (self.age / args.period + (args.phase or 0))
self.at = {
  args.centre[1] + args.radii[1] * math.sin(angle),
  self.at[2],
  args.centre[2] - args.radii[2] * math.cos(angle),
}
