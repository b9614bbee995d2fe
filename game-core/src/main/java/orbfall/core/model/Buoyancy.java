package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;

/**
 * What a liquid holds up.
 *
 * @param flags one for each of {@code floats}, which rises while its flag is set
 * @param lowest the least height that they rise to
 * @param carriesWalkers whether its surface is a floor for what walks on water
 */
public record Buoyancy(List<String> flags, List<String> floats, double lowest, boolean carriesWalkers) {
    static final Buoyancy NONE = new Buoyancy(List.of(), List.of(), -Field.FARTHEST, false);

    static Buoyancy read(Field hazard, KnownNames names) {
        Field flags = hazard.get("flagFloats");
        Buoyancy buoyancy = new Buoyancy(
                flags.list(flag -> NameUse.READS_FLAG.read(flag, ""), List.of()),
                hazard.get("waterFloats").list(names::entity, List.of()),
                hazard.get("minWaterFloat").number(NONE.lowest),
                hazard.get("waterFloat").flag(false));
        if (buoyancy.flags.size() != buoyancy.floats.size()) {
            flags.error("its length is " + buoyancy.flags.size() + ", but that of waterFloats is "
                    + buoyancy.floats.size() + ": each float needs one flag");
        }
        return buoyancy;
    }
}
