// N shots are flown by a Lua script in Fengari. Each is a plain table, and only the steering calls out of Lua.
import { lauxlib, lua, lualib, to_luastring as toLuaString } from 'fengari';
import { COURSE, CURL, DEGREES } from './curl.js';
import { N } from './world.js';

const state = lauxlib.luaL_newstate();
lauxlib.luaL_requiref(state, toLuaString('math'), lualib.luaopen_math, 1);

const velocity = [0, 0, 0];
lua.lua_pushjsfunction(state, () => {
  for (let axis = 0; axis < 3; axis++) {
    lua.lua_geti(state, 2, axis + 1);
    velocity[axis] = lua.lua_tonumber(state, -1);
  }
  return 0;
});
lua.lua_setglobal(state, toLuaString('steer'));

const source = `
game, args = { steer = steer }, { degrees = ${DEGREES} }
local shots = {}
for i = 1, ${N} do shots[i] = { age = 0, course = { ${COURSE} } } end
local function fly() ${CURL} end
function flyShot(index)
  self = shots[index]
  self.age = self.age + 1
  fly()
end`;
if (lauxlib.luaL_dostring(state, toLuaString(source)) !== lua.LUA_OK) {
  throw new Error(lua.lua_tojsstring(state, -1));
}

const FLY_SHOT = toLuaString('flyShot');

/** @param {number} steps Returns the mean milliseconds of flying every shot once. */
window.timeSteps = (steps) => {
  const began = performance.now();
  for (let call = 0; call < steps * N; call++) {
    lua.lua_getglobal(state, FLY_SHOT);
    lua.lua_pushinteger(state, (call % N) + 1);
    lua.lua_call(state, 1, 0);
  }
  return (performance.now() - began) / steps;
};
