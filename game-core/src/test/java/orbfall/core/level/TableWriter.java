package orbfall.core.level;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import orbfall.core.json.Field;
import tools.jackson.databind.JsonNode;

/**
 * Fills the field tables in a page of the docs. A table stands between {@code <!-- fields: Body Path -->}, which names
 * its objects, and {@code <!-- end -->}.
 */
final class TableWriter {
    private static final Pattern TABLE =
            Pattern.compile("(<!-- fields: ([\\w ]+) -->\n).*?(<!-- end -->)", Pattern.DOTALL);

    /** In characters. A longer list of choices goes by its name. */
    private static final int LONGEST_CHOICES = 140;

    /** The objects that have been given a table so far. */
    final Set<String> documented = new LinkedHashSet<>();

    private final LevelFormat format;

    TableWriter(LevelFormat format) {
        this.format = format;
    }

    String fill(String fileName, String page) {
        return TABLE.matcher(page).replaceAll(match -> {
            String table = table(List.of(match.group(2).split(" ", -1)), fileName);
            return Matcher.quoteReplacement(match.group(1) + "\n" + table + "\n" + match.group(3));
        });
    }

    private String table(List<String> names, String page) {
        StringBuilder table =
                new StringBuilder("| Field of " + String.join(", ", names) + " | Type | Default | Meaning |\n");
        table.append("| --- | --- | --- | --- |\n");
        for (String name : names) {
            if (format.objects.containsKey(name)) {
                addRows(table, name, "", page);
            } else {
                // Each variant's verb heads its other fields.
                format.values
                        .get(name)
                        .get("anyOf")
                        .forEach(variant -> addRows(table, ValueSchemas.targetOf(variant), "↳ ", page));
            }
        }
        return table.toString();
    }

    private void addRows(StringBuilder table, String object, String indent, String page) {
        documented.add(object);
        List<FieldDefinition> fields = format.objects.get(object).fields();
        for (int i = 0; i < fields.size(); i++) {
            FieldDefinition field = fields.get(i);
            boolean isVerb = i == 0 && !indent.isEmpty();
            String name = (i == 0 ? "" : indent) + "`" + field.name() + "`";
            table.append("| %s | %s | %s | %s |\n"
                    .formatted(
                            name,
                            describe(field.type()),
                            isVerb ? "" : defaultOf(field),
                            field.help() + link(field.see(), page)));
        }
    }

    private static String defaultOf(FieldDefinition field) {
        if (field.fallback() == null) {
            return field.isRequired() ? "required" : field.byDefault();
        }
        JsonNode value = field.fallback();
        if (value.isString() || value.isArray()) {
            return "`" + (value.isString() ? value.asString() : value.toString().replace(",", ", ")) + "`";
        }
        return value.toString();
    }

    private static String link(String see, String page) {
        return see.isEmpty() ? "" : " [More](" + see.replace(page + "#", "#") + ")";
    }

    private String describe(JsonNode schema) {
        if (schema.has("title")) {
            return schema.get("title").asString();
        } else if (schema.has("$ref")) {
            return describeNamed(ValueSchemas.targetOf(schema));
        } else if (schema.has("anyOf")) {
            return schema.get("anyOf").valueStream().map(this::describe).collect(Collectors.joining(" or "));
        } else if (schema.has("enum")) {
            return schema.get("enum")
                    .valueStream()
                    .map(word -> "`" + word.asString() + "`")
                    .collect(Collectors.joining(", "));
        } else if (schema.has("const")) {
            return schema.get("const").toString();
        }
        return switch (schema.get("type").asString()) {
            case "string" -> "text";
            case "integer" -> "integer" + bounds(schema);
            case "number" -> "number" + bounds(schema);
            case "array" ->
                schema.has("minItems")
                        ? "`[x, y, z]`" + bounds(schema.get("items"))
                        : "list of " + describe(schema.get("items"));
            case "object" -> describe(schema.get("additionalProperties")) + ", by name";
            default -> schema.get("type").asString();
        };
    }

    private String describeNamed(String name) {
        JsonNode value = format.values.get(name);
        if (value == null) {
            return name;
        }
        boolean isLong = isVariants(value) || value.path("enum").toString().length() > LONGEST_CHOICES;
        return isLong && !value.has("title") ? name : describe(value);
    }

    private boolean isVariants(JsonNode value) {
        JsonNode first = value.path("anyOf").path(0);
        return first.has("$ref") && format.objects.containsKey(ValueSchemas.targetOf(first));
    }

    /** Leaves out a bound that every number has. */
    private static String bounds(JsonNode schema) {
        JsonNode least = schema.get("minimum");
        JsonNode most = schema.get("maximum");
        if (most.asDouble() >= Field.FARTHEST - 1) {
            return least.asDouble() > -Field.FARTHEST ? " from " + least : "";
        }
        return least.equals(most) ? " " + least : ", " + least + " to " + most;
    }
}
