/** The format of looks and themes. No rule reads them: they are here so that a game can be checked without a browser. */
@NullMarked
package orbfall.core.look;

import org.jspecify.annotations.NullMarked;
