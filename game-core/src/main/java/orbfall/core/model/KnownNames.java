package orbfall.core.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;

/**
 * The names that a model or a script may refer to.
 *
 * @param defined those of the models that have been read so far
 */
public record KnownNames(Set<String> models, Set<String> looks, Set<String> entities, Map<String, Model> defined) {
    /** Reads a model's name. */
    public String model(Field field) {
        return field.name("model", models, "");
    }

    /** Reads the id of an entity that the level places. */
    String entity(Field field) {
        return field.name("entity", entities, "");
    }

    /** Reads whom an action is for. An unknown id is only a warning, since a host may yet spawn it. */
    String target(Field field) {
        String target = field.text(Action.SELF);
        if (target.startsWith("@")) {
            return field.name("target", List.of(Action.SELF, Action.PARENT, Action.TARGET), Action.SELF);
        }
        return field.isPresent() ? NameUse.TARGETS_ENTITY.read(field, target) : target;
    }
}
