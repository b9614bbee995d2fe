/** Internal. What the game needs from the element that holds it. */
@NullMarked
package orbfall.web.page;

import org.jspecify.annotations.NullMarked;
