package orbfall.core.model;

/** A room's palette, light, plants, weather and music. It changes no rule. */
public enum Theme {
    MEADOW,
    HARVEST,
    TWILIGHT,
    DUNES,
    VAULT,
    FORGE,
    CANYON,
    TEMPLE,
    LAIR,
    NIGHT,
    ABYSS,
    WORKS,
    SNOW,
    DEN,
    HARBOUR,
    STORM,
    VIGIL,
    DAWN,
    AURORA,
    CARNIVAL,
    DROWNED,
    BURNING
}
