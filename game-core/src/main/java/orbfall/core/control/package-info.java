/** Internal. Turns the player's input, and enemies' minds, into movement and attacks. */
@NullMarked
package orbfall.core.control;

import org.jspecify.annotations.NullMarked;
