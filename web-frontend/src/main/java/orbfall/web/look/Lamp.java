package orbfall.web.look;

import orbfall.core.json.Field;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A light that a figure carries.
 *
 * @param range how far it lights the land; 0 for one that only has a halo
 * @param sparkles how many motes circle it
 * @param beam where its shaft of light ends, if it has one in place of a halo; {@code halo} is then the radius there
 */
public record Lamp(
        Joint joint,
        Vector3fc at,
        int colour,
        float range,
        float halo,
        int sparkles,
        @Nullable Vector3fc beam) {
    static Lamp read(Field field) {
        Lamp lamp = new Lamp(
                field.get("joint").choice(Joint.values(), Joint.BODY),
                LookFields.vector(field.get("at")),
                LookFields.colour(field.require("colour")),
                (float) field.get("range").number(0),
                (float) field.get("halo").number(0),
                field.get("sparkles").count(0),
                field.get("beam").isPresent() ? LookFields.vector(field.get("beam")) : null);
        field.warnUnknown();
        return lamp;
    }
}
