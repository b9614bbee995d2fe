package orbfall.core.level;

import static orbfall.core.level.ValueSchemas.JSON;
import static orbfall.core.level.ValueSchemas.json;

import java.util.regex.Pattern;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the level format and the game format as JSON Schemas. */
final class SchemaWriter {
    private static final String DESCRIPTION =
            "One room of Orbfall. x runs east, y up and z south; a unit is a tile, and a tick is 1/60 s."
                    + " This schema asks for the plain spelling: the game also reads a fixed choice in any letter case, and"
                    + " a null as a field left out. An unknown field, which the game warns of, is refused. Only the game"
                    + " checks that names exist, and numbers that limit one another.";

    private static final String GAME_DESCRIPTION =
            "A game: its rooms, and all that they share. A path is from this file's folder, and stays inside it."
                    + " Only the game checks that names and files exist.";

    /** What the reader checks by comparing fields or items, by the place in the schema that says it. */
    private static final String RULES = """
            {
              '': {'dependencies': {'brawl': {'properties': {'waves': {'maxItems': 0}}}}},
              '/properties/terrain': {'contains': {'minLength': 1}},
              '/definitions/Replacements/properties/terrain': {'contains': {'minLength': 1}},
              '/definitions/Brawl/properties/spots': {'minItems': 1},
              '/definitions/Brawl/properties/foes': {'minItems': 1},
              '/definitions/Hazard': {'allOf': [
                {'if': {'required': ['type'], 'properties': {'type': {'const': 'temp_fire'}}},
                 'then': {'required': ['speed'], 'properties': {'speed': {'minimum': 1}}}},
                {'if': {'required': ['look'], 'properties': {'look': {'const': 'lava'}}},
                 'then': {'properties': {'type': {'enum': ['water', 'honey']}}}}
              ]}
            }""";

    private SchemaWriter() {}

    static String write(LevelFormat format) {
        ObjectNode root = heading("Orbfall level", DESCRIPTION).setAll(object(format, LevelFormat.ROOT));
        ObjectNode definitions = root.putObject("definitions");
        format.objects.keySet().forEach(name -> definitions.set(name, object(format, name)));
        definitions.remove(LevelFormat.ROOT);
        definitions.setAll(format.values);
        json(RULES).forEachEntry((place, rule) -> ((ObjectNode) root.requiredAt(place)).setAll((ObjectNode) rule));
        return layOut(root);
    }

    /** For all that a level has too, it refers to the level's schema, which lies beside it. */
    static String writeGame(LevelFormat game, LevelFormat level) {
        ObjectNode root = heading("Orbfall game", GAME_DESCRIPTION).setAll(object(game, LevelFormat.GAME));
        ObjectNode definitions = root.putObject("definitions");
        game.objects.keySet().forEach(name -> definitions.set(name, object(game, name)));
        definitions.setAll(game.values);
        definitions.remove(LevelFormat.GAME);
        definitions.remove(level.objects.keySet()).remove(level.values.keySet());
        return Pattern.compile("\"(#/definitions/(\\w+))")
                .matcher(layOut(root))
                .replaceAll(ref -> level.defines(ref.group(2)) ? "\"level.schema.json$1" : "$0");
    }

    private static ObjectNode heading(String title, String description) {
        return JSON.createObjectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("$comment", GeneratedFilesTest.NOTICE)
                .put("title", title)
                .put("description", description)
                .put("allowComments", true)
                .put("allowTrailingCommas", true);
    }

    private static String layOut(ObjectNode root) {
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return JSON.writer().with(layout).writeValueAsString(root) + "\n";
    }

    /** A draft 7 schema cannot extend one that refuses unknown fields, so an object refers to each included field. */
    private static ObjectNode object(LevelFormat format, String name) {
        boolean isWhole = format.objects.get(name).isWhole();
        ObjectNode object = JSON.createObjectNode().put("type", "object");
        ObjectNode properties = JSON.createObjectNode();
        format.allFields(name).forEach((field, owner) -> {
            if (field.isRequired()) {
                object.withArrayProperty("required").add(field.name());
            }
            properties.set(
                    field.name(),
                    owner.equals(name) ? field(field) : ValueSchemas.ref(owner + "/properties/" + field.name()));
        });
        if (!isWhole) {
            // A group is only referred to, field by field.
            properties.removeIf(field -> !field.has("description"));
        }
        object.set("properties", properties);
        return isWhole ? object.put("additionalProperties", false) : object;
    }

    private static JsonNode field(FieldDefinition field) {
        ObjectNode schema = JSON.createObjectNode().put("description", field.description());
        schema.setAll((ObjectNode) field.type());
        return field.fallback() == null ? schema : schema.set("default", field.fallback());
    }
}
