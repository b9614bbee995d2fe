package orbfall.core.model;

/** The kinds of hazard, and the ways in which they differ. */
public enum HazardType {
    SPIKES,
    SAND_FUNNEL,
    WATER,
    HOLE,
    /** Thorns, which are off while the player shields. */
    WALKABLE_SPIKE,
    HONEY,
    /** A flame that is lit half the time. */
    TEMP_FIRE;

    public boolean isLiquid() {
        return this == WATER || this == HONEY;
    }

    /** Whether things sink out of sight in it. The dead are lost in a pit, and lie on in the others. */
    public boolean isPit() {
        return isLiquid() || this == HOLE || this == SAND_FUNNEL;
    }

    public boolean sparesFollowers() {
        return this == SAND_FUNNEL || this == TEMP_FIRE;
    }

    public boolean thaws() {
        return this == SPIKES || this == WATER || this == HOLE;
    }

    /** What its damage is made of, which picks the death animation. */
    public AttackType attackType() {
        return this == TEMP_FIRE ? AttackType.BURN : isPit() ? AttackType.NORMAL : AttackType.PIERCE;
    }
}
