/** Internal. Swings, hits, and what they do to whoever is in the way. */
@NullMarked
package orbfall.core.combat;

import org.jspecify.annotations.NullMarked;
