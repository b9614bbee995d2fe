/** Internal. The command line; its commands and flags are public, its classes are not. */
@NullMarked
package orbfall.core.cli;

import org.jspecify.annotations.NullMarked;
