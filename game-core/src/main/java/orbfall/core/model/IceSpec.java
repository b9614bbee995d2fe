package orbfall.core.model;

import orbfall.core.json.Field;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What an icicle makes of a liquid.
 *
 * @param forms whether it leaves a platform at all
 * @param freezeTime ticks that a platform lasts; at 0 or less, the usual time
 * @param riverAmount how far a platform drifts each tick
 * @param parentedToMap whether platforms stay behind when the hazard moves
 */
public record IceSpec(boolean forms, int platformLimit, int freezeTime, Vector3dc riverAmount, boolean parentedToMap) {
    private static final int MOST_PLATFORMS = 3;

    /** Units per tick. Riders are carried in steps of half a tile, so it needs some bound. */
    private static final int FASTEST_RIVER = 2;

    static final IceSpec NONE = new IceSpec(false, MOST_PLATFORMS, 0, new Vector3d(), false);

    static IceSpec read(Field hazard, boolean canFreeze) {
        int farthest = (int) Field.FARTHEST;
        Field river = hazard.get("riverAmount");
        IceSpec ice = new IceSpec(
                !hazard.get("noIce").flag(false) && canFreeze,
                Math.min(MOST_PLATFORMS, hazard.get("platformLimit").integer(MOST_PLATFORMS, 1, farthest)),
                hazard.get("freezeTime").integer(0, -farthest, farthest),
                ShapeReader.point(river),
                hazard.get("iceParentedToMap").flag(false));
        if (ice.riverAmount.length() > FASTEST_RIVER) {
            river.error("is faster than the limit of " + FASTEST_RIVER + " units a tick");
        }
        return ice;
    }
}
