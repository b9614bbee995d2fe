package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;

/** What a text in a level does with a name. Whether the name exists is known only once all of the level is read. */
public enum NameUse {
    SETS_FLAG,
    READS_FLAG,
    /** A flag, or the id of a fixture. */
    READS_WIRE,
    SETS_VARIABLE,
    READS_VARIABLE,
    /** Gives a spawned entity its id. */
    NAMES_ENTITY,
    TARGETS_ENTITY,
    TARGETS_HAZARD,
    DEFINES_ANIMATION,
    PLAYS_ANIMATION,
    AWAITS_ANIMATION,
    /** Words for the player, in which a control's name in braces becomes its key. */
    SHOWS_PROMPTS;

    public String read(Field field, String fallback) {
        if (field.isPresent()) {
            field.track(this);
        }
        return field.text(fallback);
    }

    /** Reads a list of texts, or one by itself. */
    List<String> readAll(Field field, List<String> fallback) {
        return field.is(Json.Type.TEXT) ? List.of(read(field, "")) : field.list(item -> read(item, ""), fallback);
    }
}
