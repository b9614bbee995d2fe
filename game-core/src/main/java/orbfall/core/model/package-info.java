/** Internal. What kinds of thing there are, as immutable data read from JSON. Each part reads itself over the part it inherits. */
@NullMarked
package orbfall.core.model;

import org.jspecify.annotations.NullMarked;
