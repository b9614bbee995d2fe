package orbfall.core.level;

import java.util.Collections;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Writes the level format and the game format as TypeScript types. */
final class TypeScriptWriter {
    private static final String HEADING = "// " + GeneratedFilesTest.NOTICE + "\n";

    private TypeScriptWriter() {}

    static String write(LevelFormat format) {
        return HEADING + declare(format, name -> true);
    }

    /** It imports the level's types that it uses. */
    static String writeGame(LevelFormat game, LevelFormat level) {
        String types = declare(game, name -> !level.defines(name));
        String imports = Pattern.compile("\\w+")
                .matcher(types.replaceAll("/\\*\\*.*\\*/|\".*?\"", ""))
                .results()
                .map(MatchResult::group)
                .filter(level::defines)
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
        return HEADING + "import type { " + imports + " } from './level.js';\n" + types;
    }

    private static String declare(LevelFormat format, Predicate<String> isWanted) {
        StringBuilder text = new StringBuilder();
        format.objects.keySet().stream().filter(isWanted).forEach(name -> {
            LevelFormat.ObjectType object = format.objects.get(name);
            String parents = object.includes().isEmpty() ? "" : " extends " + String.join(", ", object.includes());
            text.append("\nexport interface " + name + parents + " {\n");
            object.fields().forEach(field -> text.append(member(field)));
            text.append("}\n");
        });
        format.values.keySet().stream()
                .filter(isWanted)
                .forEach(
                        name -> text.append("\nexport type " + name + " = " + typeOf(format.values.get(name)) + ";\n"));
        return text.toString();
    }

    private static String member(FieldDefinition field) {
        String fallback = field.fallback() == null ? "" : " By default: `" + field.fallback() + "`.";
        return "  /** %s%s */\n  %s%s: %s;\n"
                .formatted(
                        field.description(),
                        fallback,
                        field.name(),
                        field.isRequired() ? "" : "?",
                        typeOf(field.type()));
    }

    private static String typeOf(JsonNode schema) {
        if (schema.has("$ref")) {
            return ValueSchemas.targetOf(schema);
        } else if (schema.has("anyOf")) {
            return union(schema.get("anyOf"));
        } else if (schema.has("enum")) {
            return schema.get("enum").valueStream().map(JsonNode::toString).collect(Collectors.joining(" | "));
        } else if (schema.has("const")) {
            return schema.get("const").toString();
        }
        String type = schema.path("type").asString("");
        return switch (type) {
            case "integer" -> "number";
            case "array" -> list(schema);
            case "object" -> "Record<string, " + typeOf(schema.get("additionalProperties")) + ">";
            case "" -> "unknown";
            default -> type;
        };
    }

    /** Beside fixed words, a plain {@code string} would swallow them, and an editor could not offer them. */
    private static String union(JsonNode forms) {
        boolean hasWords = forms.valueStream().anyMatch(form -> form.has("enum"));
        return forms.valueStream()
                .map(TypeScriptWriter::typeOf)
                .map(type -> hasWords && type.equals("string") ? "(string & {})" : type)
                .collect(Collectors.joining(" | "));
    }

    private static String list(JsonNode schema) {
        String item = typeOf(schema.get("items"));
        if (schema.has("minItems")) {
            return "["
                    + String.join(
                            ", ", Collections.nCopies(schema.get("minItems").asInt(), item)) + "]";
        }
        return (item.contains("|") ? "(" + item + ")" : item) + "[]";
    }
}
