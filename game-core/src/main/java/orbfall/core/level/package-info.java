/** Internal. Level files: a room as immutable data, and the reader that validates it. */
@NullMarked
package orbfall.core.level;

import org.jspecify.annotations.NullMarked;
