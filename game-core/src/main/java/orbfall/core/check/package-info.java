/** Internal. Finds the mistakes in a level that do not keep it from loading. */
@NullMarked
package orbfall.core.check;

import org.jspecify.annotations.NullMarked;
