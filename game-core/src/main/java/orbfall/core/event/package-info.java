/** Internal. Facts that the rules state for the scene, the HUD and the host. No rule reads them. */
@NullMarked
package orbfall.core.event;

import org.jspecify.annotations.NullMarked;
