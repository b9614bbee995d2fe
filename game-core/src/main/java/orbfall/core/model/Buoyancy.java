package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;

/**
 * What a liquid holds up.
 *
 * @param flags one for each of {@code floats}, which rises while its flag is set
 * @param lowest the least height that they rise to
 * @param carriesWalkers whether its surface is a floor for what walks on water
 */
public record Buoyancy(List<String> flags, List<String> floats, double lowest, boolean carriesWalkers) {
    @Description("One flag for each of `waterFloats`.")
    static final ListProperty<String> FLAG_FLOATS = Property.list("flagFloats");

    @Description("The ids of what it lifts. While its flag is set, each eases up to `centerPoint`'s height,"
            + " even if `fixed`, and it sinks back after.")
    static final ListProperty<String> WATER_FLOATS = Property.list("waterFloats");

    @Description(value = "The least height that floats rise to.", byDefault = "none")
    static final NumberProperty MIN_WATER_FLOAT =
            Property.number("minWaterFloat", -Field.FARTHEST, -Field.FARTHEST, Field.FARTHEST);

    @Description("The surface of water is a floor for models with `walksOnWater`.")
    static final FlagProperty WATER_FLOAT = Property.flag("waterFloat", false);

    static final Buoyancy NONE = new Buoyancy(List.of(), List.of(), -Field.FARTHEST, false);

    static Buoyancy read(Field hazard, KnownNames names) {
        Buoyancy buoyancy = new Buoyancy(
                FLAG_FLOATS.read(hazard, flag -> NameUse.READS_FLAG.read(flag, "")),
                WATER_FLOATS.read(hazard, names::entity),
                MIN_WATER_FLOAT.read(hazard),
                WATER_FLOAT.read(hazard));
        if (buoyancy.flags.size() != buoyancy.floats.size()) {
            FLAG_FLOATS
                    .in(hazard)
                    .error("its length is " + buoyancy.flags.size() + ", but that of waterFloats is "
                            + buoyancy.floats.size() + ": each float needs one flag");
        }
        return buoyancy;
    }
}
