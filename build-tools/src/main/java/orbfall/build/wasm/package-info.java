/** TeaVM compiler plugins, which make the module smaller and faster. They use TeaVM's internals. */
@NullMarked
package orbfall.build.wasm;

import org.jspecify.annotations.NullMarked;
