/** Internal. From devices to one input for each tick. */
@NullMarked
package orbfall.web.input;

import org.jspecify.annotations.NullMarked;
