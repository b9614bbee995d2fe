/** Internal. Games that are only watched, and can be sought through: replays, and "Show me". */
@NullMarked
package orbfall.core.viewer;

import org.jspecify.annotations.NullMarked;
