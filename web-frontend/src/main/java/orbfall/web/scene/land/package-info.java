/** Internal. The parts of a room that never move, merged into a few meshes. */
@NullMarked
package orbfall.web.scene.land;

import org.jspecify.annotations.NullMarked;
