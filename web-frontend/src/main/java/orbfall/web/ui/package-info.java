/** Internal. Reads from the world what the HUD shows, and tells {@code static/ui/hud} of each change. */
@NullMarked
package orbfall.web.ui;

import org.jspecify.annotations.NullMarked;
