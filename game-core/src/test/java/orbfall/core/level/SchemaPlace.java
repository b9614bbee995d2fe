package orbfall.core.level;

import static orbfall.core.level.SchemaFile.JSON;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One kind of object that a level can hold, in a small level that holds it.
 *
 * @param schema what the schema says of the object at {@code pointer}
 * @param isVariant whether it is one of several forms, told apart by their first field, as actions are
 */
record SchemaPlace(ObjectNode level, String pointer, JsonNode schema, boolean isVariant) {
    /** Their values leave every other field its whole range: the animation is as long as any can be, for one. */
    private static final String PARTS = """
            {}
            {'models': {'plain': {'animations': {'attack': {'ticks': 1000000}}}},\
             'entities': [{'model': 'plain', 'at': [0, 1, 0], 'label': 'Overrides are read if there is one'}]}
            {'models': {'plain': {'defense': {'burn': {}}, 'overTime': {}}}}
            {'models': {'plain': {'animations': {'idle': {'ticks': 1000000, 'hits': [{'from': 0}]}}}}}
            {'models': {'plain': {'animations': {'idle': {'ticks': 1000000, 'events': [{'frame': 0, 'do': []}]}}}}}
            {'hazards': [{'type': 'water', 'min': [5, 0, 5], 'max': [6, 1, 6], 'speed': 1,\
             'tide': {'rise': 1, 'period': 9}}]}
            {'waves': [{'entities': [], 'area': {'min': [0, 0, 0], 'max': [1, 1, 1]}}]}
            {'brawl': {'spots': [[0, 1, 0]], 'foes': [{'model': 'plain'}, {'model': 'sentry'}]},\
             'models': {'plain': {'animations': {'attack': {}}}}}
            {'exits': [{'min': [0, 0, 0], 'max': [1, 1, 1], 'to': 'lighthouse'}]}
            {'player': {}, 'external': {}, 'goal': {'take': 'it'}}
            {'goal': {'min': [0, 0, 0], 'max': [1, 1, 1]}}
            {'models': {'plain': {'health': 9, 'phases': [{'atHealth': 1}], 'animations': {'attack': {}}}}}
            {'triggers': [{'do': [], 'if': {'coins': {}}}]}
            {'worlds': {'west': {'add': {}}}}
            """;

    private static final String ACTIONS = """
            {'spawn': 'apple'}; {'kill': '@self'}; {'revive': '@self'}; {'set': '@self'}; {'give': {}}
            {'setFlag': 'it'}; {'hold': 'cutscene'}; {'say': 'Hi'}; {'talk': 'Hi'}; {'sound': 'it'}
            {'signal': 'it'}; {'if': {}}; {'call': 'it'}; {'damage': 1}
            {'addHazard': {'type': 'hole', 'min': [5, 0, 5], 'max': [6, 1, 6]}}
            {'ask': 'Well?', 'choices': [{'text': 'Yes'}]}; {'wait': 1}; {'repeat': 1, 'do': []}
            {'each': 'apple', 'do': []}; {'scene': []}; {'camera': false}; {'shake': 1}; {'fade': false}
            {'banner': 'Hi'}; {'theme': 'night'}; {'play': 'idle'}; {'move': 'it', 'to': 'it'}; {'face': 'it'}
            {'become': 'apple'}; {'setVar': 'it', 'value': 1}; {'addVar': 'it'}; {'pay': 1}; {'terrain': []}
            {'removeHazard': 'it'}
            """;

    private static final String STEPS = """
            {'go': [0, 0]}; {'walk': [0, 0]}; {'jump': [0, 0]}; {'throw': [0, 0]}; {'strike': [0, 0]}
            {'icicle': [0, 0]}; {'boomerang': [0, 0]}; {'board': 'it'}; {'fight': 'it'}; {'pelt': 'it'}
            {'take': 'it'}; {'lift': 'it'}; {'freeze': 'it'}; {'time': 'it'}; {'shield': true}
            {'dodge': true}; {'shoot': 'it', 'at': [1, 1]}
            {'clear': 1}; {'wait': 1}; {'lure': 'it', 'at': [0, 0]}; {'await': 'it', 'at': [0, 0]}
            {'use': 'it'}; {'answer': 1}; {'waitFor': {}}; {'if': {}, 'steps': []}; {'until': 'it', 'steps': []}
            """;

    /** Each kind of object in the samples above, where it first appears. */
    static List<SchemaPlace> all() {
        List<SchemaPlace> places = new ArrayList<>();
        Stream.of(
                        PARTS.lines(),
                        each(ACTIONS).map(action -> "{'triggers': [{'do': [" + action + "]}]}"),
                        each(STEPS).map(step -> "{'walkthrough': [" + step + "]}"))
                .flatMap(samples -> samples)
                .forEach(fields -> collect(levelWith(fields), "", SchemaFile.ROOT, places));
        return places;
    }

    /** The least level, with more fields. They may be written with single quotes. */
    static ObjectNode levelWith(String fields) {
        ObjectNode level = (ObjectNode)
                JSON.readTree("{'format': 'orbfall-level', 'version': 1, 'terrain': ['2'], 'start': [0.5, 1, 0.5]}");
        return level.setAll((ObjectNode) JSON.readTree(fields));
    }

    JsonNode fields() {
        return schema.get("properties");
    }

    boolean has(String field) {
        return level.at(pointer).has(field);
    }

    ObjectNode with(String field, JsonNode value) {
        ObjectNode changed = level.deepCopy();
        ((ObjectNode) changed.at(pointer)).set(field, value);
        return changed;
    }

    ObjectNode without(String field) {
        ObjectNode changed = level.deepCopy();
        ((ObjectNode) changed.at(pointer)).remove(field);
        return changed;
    }

    @Override
    public String toString() {
        return pointer + " " + level.at(pointer);
    }

    private static Stream<String> each(String samples) {
        return Pattern.compile("[;\n]").splitAsStream(samples);
    }

    private static void collect(ObjectNode level, String pointer, JsonNode schema, List<SchemaPlace> places) {
        JsonNode value = level.at(pointer);
        List<JsonNode> forms = SchemaFile.forms(schema);
        for (JsonNode form : forms) {
            if (value.isArray() && form.has("items")) {
                for (int i = 0; i < value.size(); i++) {
                    collect(level, pointer + "/" + i, form.get("items"), places);
                }
            } else if (value.isObject() && fits(value, form)) {
                if (SchemaFile.isClosed(form) && places.stream().noneMatch(place -> place.schema.equals(form))) {
                    boolean isVariant =
                            forms.stream().filter(SchemaFile::isClosed).count() > 1;
                    places.add(new SchemaPlace(level, pointer, form, isVariant));
                }
                for (String name : value.propertyNames()) {
                    JsonNode field = form.path("properties").path(name);
                    JsonNode member = field.isMissingNode() ? form.path("additionalProperties") : field;
                    collect(level, pointer + "/" + name, member, places);
                }
            }
        }
    }

    private static boolean fits(JsonNode object, JsonNode form) {
        return SchemaFile.texts(form.path("required")).stream().allMatch(object::has);
    }
}
