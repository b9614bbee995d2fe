package orbfall.core.event;

/** What can happen. Hosts see the public types; the rest are cues for what the player sees and hears. */
public enum EventType {
    HAZARD(true),
    RESPAWN(true),
    SPAWNED(true),
    HIT(true),
    DIED(true),
    KILLED(true),
    REVIVED(true),
    SIGNAL(true),
    SOUND(true),
    PICKUP(true),
    ORB(true),
    ROOM(true),
    FINISHED(true),
    ENDING(true),
    SCORED(true),
    JOIN(true),
    LEAVE(true),
    ERROR(true),

    JUMPED(false),
    LANDED(false),

    SPLASHED(false),
    /** Something came or went in a puff: at the end of dying, or catching up. */
    VANISHED(false),
    NOTICED(false),
    /** An enemy began an attack. */
    WOUND_UP(false),
    /** A defense or the shield turned a blow aside, or a purchase was refused. */
    DEFLECTED(false),
    EXPLODED(false),
    SMART_BOMB(false),
    /** A hazard has taken a player. */
    CAUGHT(false),
    /** A player began to float to a friend. */
    FLOATED(false),
    LANDED_BY_FRIEND(false),
    /** A second of the wait at an exit began. */
    EXIT_COUNTED(false),
    FROZE(false),
    /** Ice, rock or a worn-out weapon came apart. */
    SHATTERED(false),
    /** A blow met a fixture or a block of ice. */
    KNOCKED(false),
    /** A fixture went on or off. */
    CLICKED(false),
    /** A line of dialogue came up. */
    SPOKE(false);

    public final boolean isPublic;

    EventType(boolean isPublic) {
        this.isPublic = isPublic;
    }
}
