/** Checks how a game presents itself: its title, style, HUD, map and credits. The page reads the same fields itself. */
@NullMarked
package orbfall.core.presentation;

import org.jspecify.annotations.NullMarked;
