/** Internal. The order in which the rules run. */
@NullMarked
package orbfall.core.sim;

import org.jspecify.annotations.NullMarked;
