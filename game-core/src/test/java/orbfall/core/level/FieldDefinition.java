package orbfall.core.level;

import orbfall.core.json.Description;
import tools.jackson.databind.JsonNode;

/**
 * A field of an object in a file, as the generated files describe it.
 *
 * @param type the JSON Schema of its value
 * @param fallback its default, or null if it has none that a file could write
 * @param byDefault its default in words, or empty
 * @param see a page of the docs, or empty
 */
record FieldDefinition(
        String name, boolean isRequired, JsonNode type, JsonNode fallback, String help, String byDefault, String see) {
    FieldDefinition(String name, boolean isRequired, JsonNode type, JsonNode fallback, Description help) {
        this(
                name,
                isRequired,
                type,
                help.byDefault().isEmpty() ? fallback : null,
                help.value(),
                help.byDefault(),
                help.see());
    }

    /** One with no default. */
    FieldDefinition(String name, boolean isRequired, JsonNode type, String help) {
        this(name, isRequired, type, null, help, "", "");
    }

    /** Its help, with any default that can only be put in words. */
    String description() {
        return byDefault.isEmpty() ? help : help + " By default: " + byDefault + ".";
    }
}
