/** Internal. Things to pick up and things to break. */
@NullMarked
package orbfall.core.item;

import org.jspecify.annotations.NullMarked;
