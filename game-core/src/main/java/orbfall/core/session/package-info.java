/** Internal. A game as its host sees it, shared by {@link orbfall.core.Game}, the CLI and the element. */
@NullMarked
package orbfall.core.session;

import org.jspecify.annotations.NullMarked;
