package orbfall.core.event;

/** What can happen. Hosts see the public types; the rest are cues for what the player sees and hears. */
public enum EventType {
    HAZARD(true),
    RESPAWN(true),
    SPAWNED(true),
    HIT(true),
    DIED(true),
    KILLED(true),
    PICKUP(true),
    ORB(true),
    ROOM(true),
    FINISHED(true),
    ERROR(true),

    JUMPED(false),
    LANDED(false),
    SPLASHED(false),
    /** A death sequence ended in a kill. */
    VANISHED(false),
    NOTICED(false);

    public final boolean isPublic;

    EventType(boolean isPublic) {
        this.isPublic = isPublic;
    }
}
