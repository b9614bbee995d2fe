/** Internal. A Brawl's rules: its waves, its score, its boons, and its way from one arena to the next. */
@NullMarked
package orbfall.core.brawl;

import org.jspecify.annotations.NullMarked;
