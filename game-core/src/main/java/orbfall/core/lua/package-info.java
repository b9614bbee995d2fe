/**
 * Internal. Runs strangers' Lua on LuaJ's compiler and virtual machine, with the same results on every platform. LuaJ's
 * own tables and libraries are left out: they have no limits, and follow the platform's hashes, maths and numerals.
 */
@NullMarked
package orbfall.core.lua;

import org.jspecify.annotations.NullMarked;
