/** Internal. The rules above a single visit to a room: goals, lost lives and restarts. */
@NullMarked
package orbfall.core.run;

import org.jspecify.annotations.NullMarked;
