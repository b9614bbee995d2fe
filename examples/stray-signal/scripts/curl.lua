-- A shot's flight: it bends by `curl` degrees in all, most of that early on.
local EASING_TICKS = 70

local angle = math.rad(self.vars.curl) * self.age / (self.age + EASING_TICKS)
local cos, sin = math.cos(angle), math.sin(angle)
local course = self.course
game.steer(self, { course[1] * cos - course[3] * sin, 0, course[1] * sin + course[3] * cos })
