package orbfall.core.model;

import orbfall.core.json.Field;
import orbfall.core.json.Json;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where an action points: at a {@code point}, or with none at the entity that {@code target} names. */
public record Location(String target, @Nullable Vector3dc point) {
    static Location read(Field field, KnownNames names) {
        return field.is(Json.Type.LIST)
                ? new Location("", ShapeReader.point(field))
                : new Location(names.target(field), null);
    }
}
