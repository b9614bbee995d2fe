/** Internal. The one way into a room and the one way out of it. */
@NullMarked
package orbfall.core.lifecycle;

import org.jspecify.annotations.NullMarked;
