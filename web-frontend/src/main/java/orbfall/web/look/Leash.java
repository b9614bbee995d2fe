package orbfall.web.look;

import orbfall.core.json.Field;
import org.joml.Vector3fc;

/** The point of a figure from which a glowing line runs to each of its summons. */
public record Leash(Joint joint, Vector3fc at, int colour) {
    static Leash read(Field field) {
        Leash leash = new Leash(
                field.get("joint").choice(Joint.values(), Joint.BODY),
                LookFields.vector(field.get("at")),
                LookFields.colour(field.require("colour")));
        field.warnUnknown();
        return leash;
    }
}
