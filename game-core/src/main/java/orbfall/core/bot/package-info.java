/** Internal. Bots that prove a room by playing it. They read the world, and act only through input. */
@NullMarked
package orbfall.core.bot;

import org.jspecify.annotations.NullMarked;
