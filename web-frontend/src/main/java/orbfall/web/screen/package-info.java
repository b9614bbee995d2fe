/** Internal: which screens are open, and the data that the page draws them from. */
@NullMarked
package orbfall.web.screen;

import org.jspecify.annotations.NullMarked;
