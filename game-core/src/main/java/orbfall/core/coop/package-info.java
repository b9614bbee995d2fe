/** Internal. The rules that only several players meet: joining, keeping together, and reviving each other. */
@NullMarked
package orbfall.core.coop;

import org.jspecify.annotations.NullMarked;
