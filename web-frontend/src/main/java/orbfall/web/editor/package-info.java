/** The editor's picture and checks. They are a WebAssembly module of their own, which no player downloads. */
@NullMarked
package orbfall.web.editor;

import org.jspecify.annotations.NullMarked;
