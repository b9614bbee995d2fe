package orbfall.core.session;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import orbfall.core.json.Json;
import org.jspecify.annotations.Nullable;

/** Turns a Java caller's arguments into the JSON that the element's would be. */
public final class JavaValues {
    private JavaValues() {}

    /** Takes nulls, strings, numbers, booleans, and lists, {@code double} arrays and maps of those. */
    public static Json toJson(@Nullable Object value) {
        if (value == null || value instanceof String) {
            return Json.of((String) value);
        } else if (value instanceof Number number) {
            return Json.of(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            return Json.of(flag);
        } else if (value instanceof double[] numbers) {
            return toJson(Arrays.stream(numbers).boxed().toList());
        } else if (value instanceof Iterable<?> items) {
            return Json.list(items, JavaValues::toJson);
        } else if (value instanceof Map<?, ?> members) {
            // Sorted, since a map's own order may differ from one run to the next.
            Map<String, Json> sorted = new TreeMap<>();
            members.forEach((name, member) -> sorted.put(String.valueOf(name), toJson(member)));
            Json object = Json.object();
            sorted.forEach(object::put);
            return object;
        }
        throw new IllegalArgumentException("A " + value.getClass().getName() + " has no form in JSON");
    }
}
