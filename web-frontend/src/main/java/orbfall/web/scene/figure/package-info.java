/** Internal. Draws entities as posed figures. */
@NullMarked
package orbfall.web.scene.figure;

import org.jspecify.annotations.NullMarked;
