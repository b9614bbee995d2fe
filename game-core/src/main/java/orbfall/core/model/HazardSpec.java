package orbfall.core.model;

import orbfall.core.json.Field;
import orbfall.core.math.Box;

/**
 * A hazard as a file describes it.
 *
 * @param id empty if the game is to make one up
 * @param damage the health that it costs the player
 * @param holdSpace the height at which what falls in is kept
 */
public record HazardSpec(String id, HazardType type, Box box, int damage, double holdSpace) {
    public static HazardSpec read(Field field, String id) {
        HazardType type = field.require("type").choice(HazardType.values(), HazardType.HOLE);
        Box box = Shapes.box(field);
        HazardSpec hazard = new HazardSpec(
                id,
                type,
                box,
                field.get("damage").count(0),
                field.get("holdSpace").number(box.minY));
        field.warnUnknown();
        return hazard;
    }
}
