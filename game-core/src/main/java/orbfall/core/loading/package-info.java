/** Internal. Tells the browser's build which code to load only on demand. */
@NullMarked
package orbfall.core.loading;

import org.jspecify.annotations.NullMarked;
