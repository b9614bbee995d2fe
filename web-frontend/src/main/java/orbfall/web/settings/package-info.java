/** Internal: what the player has chosen, kept in the save. */
@NullMarked
package orbfall.web.settings;

import org.jspecify.annotations.NullMarked;
