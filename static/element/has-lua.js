// Internal: says whether a file needs the Lua interpreter, before the file has been read.

/** The name of the field `lua`, however JSON may spell it. A comment may stand before its colon. */
const LUA_FIELD = /"(l|\\u006[cC])(u|\\u0075)(a|\\u0061)"\s*[:/]/;

/** @param {string} json A level, a game or a replay. */
export function hasLua(json) {
  return LUA_FIELD.test(json);
}
