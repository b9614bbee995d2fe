/** Internal. Geometry, random numbers and hashing that give the same bits on every platform. */
@NullMarked
package orbfall.core.math;

import org.jspecify.annotations.NullMarked;
