package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** How a hazard changes and moves. */
public record HazardTiming(
        int speed, int delay, boolean alwaysActive, String attachedTo, double tideRise, int tidePeriod) {

    /** The fields of {@code tide}. */
    static final class Tide {
        @Description("How far the box goes up.")
        static final NumberProperty RISE = Property.required(Property.number("rise", 0, -50, 50));

        @Description("Ticks from one low tide to the next.")
        static final IntegerProperty PERIOD = Property.required(Property.integer("period", 2, 2, (int) Field.FARTHEST));

        private Tide() {}
    }

    @Description(
            value = "Ticks for which a flame is out, and then as many lit. A flame needs at least 1.",
            byDefault = "required for `temp_fire`")
    static final IntegerProperty SPEED = Property.count("speed", 1);

    @Description("Further ticks before a flame is first lit.")
    static final IntegerProperty DELAY = Property.count("delay", 0);

    @Description(value = "Its flame, tide and ice go on under a hold.", see = "hazards.md#holds")
    static final FlagProperty ALWAYS_ACTIVE = Property.flag("alwaysActive", false);

    @Description("The id of an entity, such as a platform, that it moves with.")
    static final TextProperty ATTACHED_TO = Property.text("attachedTo", "");

    @Description("Makes the whole box go up and back.")
    static final Property<Tide> TIDE = Property.of("tide");

    static HazardTiming carriedBy(String entity) {
        return new HazardTiming(1, 0, false, entity, 0, 2);
    }

    static HazardTiming read(Field hazard, HazardType type, KnownNames names) {
        boolean isFlame = type == HazardType.TEMP_FIRE;
        if (isFlame) {
            hazard.require(SPEED.name);
        }
        Field tide = TIDE.in(hazard);
        HazardTiming timing = new HazardTiming(
                SPEED.readWithin(hazard, SPEED.fallback, isFlame ? 1 : 0, SPEED.most),
                DELAY.read(hazard),
                ALWAYS_ACTIVE.read(hazard),
                names.entity(ATTACHED_TO.in(hazard)),
                tide.isPresent() ? Tide.RISE.read(tide) : Tide.RISE.fallback,
                tide.isPresent() ? Tide.PERIOD.read(tide) : Tide.PERIOD.fallback);
        tide.warnUnknown();
        return timing;
    }

    public boolean moves() {
        return tideRise != 0 || !attachedTo.isEmpty();
    }
}
