/** Internal. All that changes as the game is played. These classes hold data and never call a rule. */
@NullMarked
package orbfall.core.world;

import org.jspecify.annotations.NullMarked;
