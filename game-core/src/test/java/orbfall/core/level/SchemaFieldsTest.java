package orbfall.core.level;

import static orbfall.core.level.SchemaFile.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Words;
import orbfall.core.model.AttackType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds the schema against the reader, field by field, in every kind of object. */
class SchemaFieldsTest {
    static final List<SchemaPlace> PLACES = SchemaPlace.all();

    /** Tried in every field: a value of each type, and some that are seldom in range. */
    private static final JsonNode ANYTHING = JSON.readTree("[true, false, 'x', '@x', 1, 0.5, 1e7, -1e7, [], {}]");

    /** The fields of a level that mean nothing in a world's patch. */
    private static final Set<String> UNPATCHED = Set.of("$schema", "format", "version", "worlds");

    private static final double HAIR = 0.001;

    @Test
    void theSamplesHaveEveryKindOfObjectInTheSchema() {
        assertThat(SchemaFile.parts().filter(SchemaFile::isClosed))
                .hasSameElementsAs(PLACES.stream().map(SchemaPlace::schema).toList());
    }

    @ParameterizedTest
    @FieldSource("PLACES")
    void theSchemaHasJustTheFieldsThatTheReaderAsksFor(SchemaPlace place) throws ReflectiveOperationException {
        List<String> asked = new ArrayList<>(SchemaReading.asked(place.level(), place.pointer()));
        if (place.isVariant()) {
            // The reader tries the other variants' verbs until it comes to this one's.
            String verb = place.schema().get("required").get(0).asString();
            asked.subList(0, asked.indexOf(verb)).clear();
        } else if (place.schema().equals(SchemaFile.definition("WorldPatch"))) {
            asked.addAll(SchemaReading.asked(SchemaPlace.levelWith("{}"), ""));
            asked.removeAll(UNPATCHED);
        } else if (place.schema().equals(SchemaFile.definition("Defenses"))) {
            asked.addAll(Words.ofAll(AttackType.values()));
        }

        assertThat(place.fields().propertyNames()).containsExactlyInAnyOrderElementsOf(asked);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Action | /triggers/0/do/0 | {'triggers': [{'do': [{}]}]}",
                "Step   | /walkthrough/0   | {'walkthrough': [{}]}"
            })
    void theSchemaHasJustTheVerbsThatTheReaderTries(String definition, String pointer, String fields)
            throws ReflectiveOperationException {
        assertThat(SchemaFile.forms(SchemaFile.definition(definition)))
                .map(form -> form.get("required").get(0).asString())
                .containsExactlyInAnyOrderElementsOf(SchemaReading.asked(SchemaPlace.levelWith(fields), pointer));
    }

    @ParameterizedTest
    @FieldSource("PLACES")
    void bothAcceptAndRefuseTheSameValues(SchemaPlace place) {
        assertThat(SchemaFile.errors(place.level())).isEmpty();
        List<ObjectNode> levels = new ArrayList<>(List.of(place.with("noSuchField", JSON.createObjectNode())));
        for (Map.Entry<String, JsonNode> field : place.fields().properties()) {
            levels.add(place.without(field.getKey()));
            valuesToTry(field.getValue()).forEach(value -> levels.add(place.with(field.getKey(), value)));
        }

        assertThat(levels)
                .filteredOn(level ->
                        SchemaFile.accepts(level) != SchemaReading.errors(level).isEmpty())
                .map(level -> level.at(place.pointer()) + " schema: " + SchemaFile.errors(level) + " reader: "
                        + SchemaReading.errors(level))
                .isEmpty();
    }

    @ParameterizedTest
    @FieldSource("PLACES")
    void writingADefaultChangesNothing(SchemaPlace place) {
        for (Map.Entry<String, JsonNode> field : place.fields().properties()) {
            JsonNode fallback = SchemaFile.annotation(field.getValue(), "default");
            if (!fallback.isMissingNode()) {
                ObjectNode written = place.with(field.getKey(), fallback);
                assertThat(SchemaFile.errors(written)).isEmpty();
                assertThat(SchemaReading.meaning(written))
                        .as(field.getKey())
                        .isEqualTo(SchemaReading.meaning(place.without(field.getKey())));
            }
        }
    }

    /** Values of every type, each choice that the schema offers, and numbers on and just past each of its bounds. */
    private static Set<JsonNode> valuesToTry(JsonNode field) {
        Set<JsonNode> values = new LinkedHashSet<>(ANYTHING.values());
        for (JsonNode form : SchemaFile.forms(field)) {
            values.addAll(form.path("enum").values());
            values.addAll(form.path("examples").values());
            String type = form.path("type").asString("");
            if (type.equals("null")) {
                values.add(JSON.nullNode());
            } else if (type.equals("array")) {
                values.addAll(listsToTry(form));
            } else if (form.has("minimum")) {
                double step = type.equals("integer") ? 1 : HAIR;
                double least = form.required("minimum").asDouble();
                double most = form.required("maximum").asDouble();
                for (double number : List.of(least - step, least, least + HAIR, most, most + step)) {
                    values.add(JSON.getNodeFactory().numberNode(number));
                }
            }
        }
        return values;
    }

    /** Lists that begin with each value to try. One of a fixed length is filled up, and also tried one too long. */
    private static List<ArrayNode> listsToTry(JsonNode form) {
        int length = form.path("minItems").asInt(1);
        double filler = Math.max(0, form.get("items").path("minimum").asDouble(0));
        List<ArrayNode> lists = new ArrayList<>();
        for (JsonNode first : valuesToTry(form.get("items"))) {
            ArrayNode list = JSON.createArrayNode().add(first);
            while (list.size() < length) {
                list.add(filler);
            }
            lists.add(list);
            if (length > 1 && first.isInt()) {
                lists.add(list.deepCopy().add(filler));
            }
        }
        return lists;
    }
}
