/** Internal. From the finishing blow to the kill or the corpse. */
@NullMarked
package orbfall.core.death;

import org.jspecify.annotations.NullMarked;
