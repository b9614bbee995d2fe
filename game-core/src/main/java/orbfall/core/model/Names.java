package orbfall.core.model;

import java.util.Set;
import orbfall.core.json.Field;

/** The names that a model may refer to. */
public record Names(Set<String> models, Set<String> looks) {
    /** Reads a model's name. */
    public String model(Field field) {
        return field.name("model", models, "");
    }
}
