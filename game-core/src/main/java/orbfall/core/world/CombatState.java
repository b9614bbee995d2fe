package orbfall.core.world;

/** What a living fighter is busy with. Only one that is ready takes orders. */
public enum CombatState {
    READY,
    ATTACKING,
    FLINCHING,
    /** Knocked off its feet: in the air, then lying. */
    DOWN,
    RISING
}
