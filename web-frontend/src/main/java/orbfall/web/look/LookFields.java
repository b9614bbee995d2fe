package orbfall.web.look;

import orbfall.core.json.Field;
import orbfall.core.json.Json;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Reads the values that only looks have. */
final class LookFields {
    static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);

    private LookFields() {}

    /** Reads "#rrggbb". */
    static int colour(Field field) {
        String text = field.text("#000000");
        int colour = 0;
        for (int i = 1; i < text.length(); i++) {
            colour = colour << 4 | "0123456789abcdef".indexOf(text.charAt(i));
        }
        if (text.length() != 7 || colour < 0) {
            field.error("expected a colour such as \"#8fc951\"");
        }
        return colour;
    }

    static Vector3f vector(Field field) {
        return new Vector3f(field.vector(new Vector3d()));
    }

    /** Reads three numbers, or one for all three. */
    static Vector3f size(Field field) {
        return field.is(Json.Type.NUMBER) ? new Vector3f((float) field.number(1)) : vector(field);
    }
}
