package orbfall.web.look;

import orbfall.core.json.Field;
import org.joml.Vector3fc;

/**
 * A light that a figure carries.
 *
 * @param range how far it lights the land; 0 for one that only has a halo
 * @param sparkles how many motes circle it
 */
public record Lamp(Joint joint, Vector3fc at, int colour, float range, float halo, int sparkles) {
    static Lamp read(Field field) {
        Lamp lamp = new Lamp(
                field.get("joint").choice(Joint.values(), Joint.BODY),
                LookFields.vector(field.get("at")),
                LookFields.colour(field.require("colour")),
                (float) field.get("range").number(0),
                (float) field.get("halo").number(0),
                field.get("sparkles").count(0));
        field.warnUnknown();
        return lamp;
    }
}
