/** Races: a room against the clock, its best time, and the ghost of that. */
@NullMarked
package orbfall.core.race;

import org.jspecify.annotations.NullMarked;
