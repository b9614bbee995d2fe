/** Internal. Records a game as its inputs and the host's calls, and plays one back. */
@NullMarked
package orbfall.core.replay;

import org.jspecify.annotations.NullMarked;
