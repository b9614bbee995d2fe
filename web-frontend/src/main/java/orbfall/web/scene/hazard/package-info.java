/** Draws hazards, but for the surfaces of liquids, which are part of the land. Internal. */
@NullMarked
package orbfall.web.scene.hazard;

import org.jspecify.annotations.NullMarked;
