/** Internal. What the land does to whoever falls into it, and where it is safe to stand. */
@NullMarked
package orbfall.core.hazard;

import org.jspecify.annotations.NullMarked;
