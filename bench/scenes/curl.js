// The Lua that flies a shot, in Orbfall and in Fengari alike. It bends the shot's course, most of all early on.
export const CURL = `
local angle = math.rad(args.degrees) * self.age / (self.age + 70)
local cos, sin = math.cos(angle), math.sin(angle)
local course = self.course
game.steer(self, { course[1] * cos - course[3] * sin, 0, course[1] * sin + course[3] * cos })
`;

export const DEGREES = 90;

/** In units per tick: so slow that no shot leaves the room. */
export const COURSE = [0.002, 0, 0];
