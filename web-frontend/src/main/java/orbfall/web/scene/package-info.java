/** Internal. Turns the game's state and events into a frame. Plain Java: it reads the world and never changes it. */
@NullMarked
package orbfall.web.scene;

import org.jspecify.annotations.NullMarked;
