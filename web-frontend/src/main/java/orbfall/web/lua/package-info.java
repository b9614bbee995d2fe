/** Internal: the entry point of the Lua interpreter's own WebAssembly module. */
@NullMarked
package orbfall.web.lua;

import org.jspecify.annotations.NullMarked;
