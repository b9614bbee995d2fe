package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Field;

/** The names that a level uses, and that the host or another room supplies. They only end warnings. */
public record ExternalNames(
        List<String> flags,
        List<String> functions,
        List<String> sounds,
        List<String> entities,
        List<String> animations) {

    static void read(Field field) {
        field.track(new ExternalNames(
                field.get("flags").texts(List.of()),
                field.get("functions").texts(List.of()),
                field.get("sounds").texts(List.of()),
                field.get("entities").texts(List.of()),
                field.get("animations").texts(List.of())));
        field.warnUnknown();
    }
}
