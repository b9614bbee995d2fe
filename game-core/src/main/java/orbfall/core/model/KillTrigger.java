package orbfall.core.model;

/** Why an entity was killed. Every kill has exactly one. */
public enum KillTrigger {
    /** The room unloads. */
    ALL,
    /** The game is over: the party. */
    LEVEL_GAME_OVER,
    OBSTACLE_FALL_NO_DEATH_ANIMATION,
    /** A plain entity is in a pit. */
    PIT,
    PLAYER_DEATH,
    /** The usual end of a death sequence; also whatever is consumed or used up. */
    SUICIDE,
    /** It had to fall dead and has no fall animation. */
    TAKE_DAMAGE_COMMON_FALL,
    TAKE_DAMAGE_COMMON_PIT,
    TAKE_DAMAGE_OBSTACLE_PIT
}
