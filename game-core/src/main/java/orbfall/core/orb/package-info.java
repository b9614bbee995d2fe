/** Internal. Which orb is which, and which ones count. */
@NullMarked
package orbfall.core.orb;

import org.jspecify.annotations.NullMarked;
