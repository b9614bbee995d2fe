/** Keeps saves in the browser. Internal. */
@NullMarked
package orbfall.web.storage;

import org.jspecify.annotations.NullMarked;
