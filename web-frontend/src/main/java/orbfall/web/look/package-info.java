/** Internal. What things look like, as data read from {@code content/looks}. */
@NullMarked
package orbfall.web.look;

import org.jspecify.annotations.NullMarked;
