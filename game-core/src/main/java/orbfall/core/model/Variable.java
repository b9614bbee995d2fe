package orbfall.core.model;

import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.math.Scalars;
import org.jspecify.annotations.Nullable;

/** The values of a run's variables. Each is a {@code Double}, a {@code String} or a {@code Boolean}. */
public final class Variable {
    private Variable() {}

    public static Object read(Field field) {
        if (field.is(Json.Type.TEXT)) {
            return field.text("");
        }
        return field.is(Json.Type.FLAG) ? (Object) field.flag(false) : (Object) ofNumber(field.number(0));
    }

    /** Keeps to the range and the six decimal places of a file, so that a save gives back the same number. */
    public static double ofNumber(double number) {
        return Math.floor(Scalars.clamp(number, -Field.FARTHEST, Field.FARTHEST) * 1e6 + 0.5) / 1e6;
    }

    /** True is 1. False, a text and an unset variable are 0. */
    public static double toNumber(@Nullable Object value) {
        if (value instanceof Double number) {
            return number;
        }
        return value instanceof Boolean flag && flag ? 1 : 0;
    }

    public static boolean isSame(@Nullable Object one, @Nullable Object other) {
        if (one instanceof String text) {
            return text.equals(other);
        }
        return !(other instanceof String) && toNumber(one) == toNumber(other);
    }

    public static Json toJson(Map<String, Object> variables) {
        Json json = Json.object();
        variables.forEach((name, value) -> json.put(name, toJson(value)));
        return json;
    }

    public static Json toJson(Object value) {
        if (value instanceof String text) {
            return Json.of(text);
        }
        return value instanceof Boolean flag ? Json.of(flag) : Json.of(toNumber(value));
    }
}
