package orbfall.core.model;

/** What an entity does of its own accord. */
public enum Behaviour {
    /** Stands still. */
    NONE,
    /** Walks up to the player and attacks. */
    MELEE,
    /** Keeps its distance, and attacks from there. */
    RANGED,
    /** Keeps away, and turns its attack on corpses. */
    MEND,
    /** Charges from afar while it has a mount, and fights on foot without one. */
    CHARGE,
    /** Circles in the air, and dives. */
    SWOOP,
    /** Keeps behind the party member before it. */
    FOLLOW,
    /** A mount: runs for the edge of the room once nobody rides it. */
    BOLT,
    /** A critter: makes off when the player comes near. */
    FLEE
}
