package orbfall.core.sound;

import java.util.Map;
import java.util.Set;

/**
 * The effects that a maker's game can play.
 *
 * @param packs by an effect's name, the packs that hold it. One of the game's {@code sounds} may be in none
 */
public record SoundNames(Map<String, Set<String>> packs) {}
