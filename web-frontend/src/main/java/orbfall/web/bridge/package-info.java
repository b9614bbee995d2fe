/** Internal. What the WebAssembly module offers the element. Structured values cross as JSON text. */
@NullMarked
package orbfall.web.bridge;

import org.jspecify.annotations.NullMarked;
