/** Internal. Runs while the game is built or served; none of it reaches a browser. */
@NullMarked
package orbfall.build;

import org.jspecify.annotations.NullMarked;
