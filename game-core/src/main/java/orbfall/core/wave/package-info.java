/** Internal. What a room waits for: its waves of enemies and its triggers. */
@NullMarked
package orbfall.core.wave;

import org.jspecify.annotations.NullMarked;
