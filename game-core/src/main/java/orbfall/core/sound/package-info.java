/** Internal. Checks a game's sounds, cues and music. The page plays them, and no rule reads them. */
@NullMarked
package orbfall.core.sound;

import org.jspecify.annotations.NullMarked;
