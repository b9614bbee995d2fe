package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * How a hazard changes and moves.
 *
 * @param speed ticks for which a flame is out, and then lit
 * @param delay further ticks before it is first lit
 * @param alwaysActive whether its flame, tide and ice go on under a hold
 * @param attachedTo the entity that it moves with, or empty
 * @param tideRise how far a tide lifts it
 * @param tidePeriod ticks from one low tide to the next
 */
public record HazardTiming(
        int speed, int delay, boolean alwaysActive, String attachedTo, double tideRise, int tidePeriod) {

    static HazardTiming carriedBy(String entity) {
        return new HazardTiming(1, 0, false, entity, 0, 2);
    }

    static HazardTiming read(Field hazard, HazardType type, KnownNames names) {
        Field speed = type == HazardType.TEMP_FIRE ? hazard.require("speed") : hazard.get("speed");
        Field tide = hazard.get("tide");
        HazardTiming timing = new HazardTiming(
                speed.integer(1, type == HazardType.TEMP_FIRE ? 1 : 0, (int) Field.FARTHEST),
                hazard.get("delay").count(0),
                hazard.get("alwaysActive").flag(false),
                names.entity(hazard.get("attachedTo")),
                tide.isPresent() ? tide.require("rise").number(0, -50, 50) : 0,
                tide.isPresent() ? tide.require("period").integer(2, 2, (int) Field.FARTHEST) : 2);
        tide.warnUnknown();
        return timing;
    }

    public boolean moves() {
        return tideRise != 0 || !attachedTo.isEmpty();
    }
}
