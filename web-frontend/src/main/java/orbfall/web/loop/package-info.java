/** Internal. Turns the browser's frames into ticks, and runs everything else from them. */
@NullMarked
package orbfall.web.loop;

import org.jspecify.annotations.NullMarked;
