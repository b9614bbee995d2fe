/** Internal, and for the JVM alone. Reads levels and games from the disk. */
@NullMarked
package orbfall.core.files;

import org.jspecify.annotations.NullMarked;
