/** Links: the level, game or run that one holds, the check of that run, and the race against it. */
@NullMarked
package orbfall.core.link;

import org.jspecify.annotations.NullMarked;
