/** Internal. Moves bodies over terrain and solids, and knows nothing of why they move. */
@NullMarked
package orbfall.core.physics;

import org.jspecify.annotations.NullMarked;
