package orbfall.core.level;

import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The level schema: as a tree to look through, and as a judge of levels. */
final class SchemaFile {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();
    static final JsonNode ROOT = new JsonMapper().readTree(Path.of("../static/level.schema.json"));

    private static final Schema VALIDATOR =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(ROOT);

    /** It finds the level's schema beside it, under a name that is never fetched. */
    private static final Schema GAME_VALIDATOR = SchemaRegistry.withDefaultDialect(
                    SpecificationVersion.DRAFT_7,
                    registry -> registry.schemas(Map.of(
                            "file:/level.schema.json",
                            ROOT.toString(),
                            "file:/game.schema.json",
                            JSON.readTree(Path.of("../static/game.schema.json")).toString())))
            .getSchema(SchemaLocation.of("file:/game.schema.json"));

    private SchemaFile() {}

    /** Of a level or a game, by its own schema. */
    static List<String> errors(JsonNode file) {
        boolean isGame = file.path("format").asString("").equals(GameReader.FORMAT.name());
        return (isGame ? GAME_VALIDATOR : VALIDATOR)
                .validate(file).stream().map(Object::toString).toList();
    }

    static boolean accepts(JsonNode level) {
        return VALIDATOR.validate(level, OutputFormat.BOOLEAN);
    }

    static JsonNode definition(String name) {
        return ROOT.required("definitions").required(name);
    }

    /** The plain schemas that one stands for, with every {@code $ref} followed and every {@code anyOf} opened. */
    static List<JsonNode> forms(JsonNode schema) {
        if (schema.has("$ref")) {
            return forms(target(schema));
        }
        if (schema.has("anyOf")) {
            return schema.get("anyOf")
                    .valueStream()
                    .flatMap(form -> forms(form).stream())
                    .toList();
        }
        return List.of(schema);
    }

    /** A field's description or default: its own, or that of the field that it repeats. */
    static JsonNode annotation(JsonNode field, String keyword) {
        if (field.has(keyword) || field.has("description")) {
            return field.path(keyword);
        }
        if (field.has("$ref")) {
            return annotation(target(field), keyword);
        }
        return field.has("anyOf") ? annotation(field.get("anyOf").get(0), keyword) : field.path(keyword);
    }

    /** Whether it describes an object with a fixed set of fields. */
    static boolean isClosed(JsonNode schema) {
        return schema.path("additionalProperties").isBoolean();
    }

    /** Every part of the schema, however deep. */
    static Stream<JsonNode> parts() {
        return flatten(ROOT);
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }

    private static JsonNode target(JsonNode schema) {
        return ROOT.requiredAt(schema.get("$ref").asString().substring(1));
    }

    private static Stream<JsonNode> flatten(JsonNode node) {
        return Stream.concat(Stream.of(node), node.valueStream().flatMap(SchemaFile::flatten));
    }
}
