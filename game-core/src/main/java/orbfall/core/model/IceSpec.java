package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What an icicle makes of a liquid.
 *
 * @param forms whether it leaves a platform at all
 */
public record IceSpec(boolean forms, int platformLimit, int freezeTime, Vector3dc riverAmount, boolean parentedToMap) {
    private static final int MOST_PLATFORMS = 3;

    /** In units per tick. Riders are carried in steps of half a tile, so speed bounds that work. */
    private static final int FASTEST_RIVER = 2;

    @Description("An icicle shatters instead. Such water is drawn as a violet hot spring.")
    static final FlagProperty NO_ICE = Property.flag("noIce", false);

    @Description("The most ice platforms at once; more than 3 counts as 3. At the limit the oldest breaks.")
    static final IntegerProperty PLATFORM_LIMIT = Property.positive("platformLimit", MOST_PLATFORMS);

    @Description("Ticks that a platform lasts. 0 or less is 1000, plus the `iceTicks` of any gifts. It"
            + " cracks 120 ticks before the end.")
    static final IntegerProperty FREEZE_TIME =
            Property.integer("freezeTime", 0, (int) -Field.FARTHEST, (int) Field.FARTHEST);

    @Description("How far a platform drifts each tick, with whatever stands on it. It breaks once it has"
            + " drifted off the water.")
    static final VectorProperty RIVER_AMOUNT = Property.velocity("riverAmount", FASTEST_RIVER);

    @Description("Ice platforms stay behind when the hazard moves.")
    static final FlagProperty ICE_PARENTED_TO_MAP = Property.flag("iceParentedToMap", false);

    static final IceSpec NONE = new IceSpec(false, MOST_PLATFORMS, 0, new Vector3d(), false);

    static IceSpec read(Field hazard, boolean canFreeze) {
        return new IceSpec(
                !NO_ICE.read(hazard) && canFreeze,
                Math.min(MOST_PLATFORMS, PLATFORM_LIMIT.read(hazard)),
                FREEZE_TIME.read(hazard),
                RIVER_AMOUNT.read(hazard),
                ICE_PARENTED_TO_MAP.read(hazard));
    }
}
