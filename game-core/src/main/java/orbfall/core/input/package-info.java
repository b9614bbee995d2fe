/** Public. What the player does in one tick: the only way into the rules for a device, a bot or a replay. */
@NullMarked
package orbfall.core.input;

import org.jspecify.annotations.NullMarked;
