package orbfall.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.session.BundledContent;
import tools.jackson.databind.JsonNode;

/** What the reader makes of a level, in terms that can be held against the schema. */
final class SchemaReading {
    static final Content CONTENT = BundledContent.read();

    /** Errors that come of comparing one part of a file with another, which a schema cannot do. */
    private static final Pattern BEYOND_A_SCHEMA = Pattern.compile(
            "unknown (room|model|look|theme|gift|ending|world|entity|hazard|animation|id) |no ground under it|which is above the|each float needs one");

    /** An object's identity, and the source that a phase keeps. */
    private static final Pattern IDENTITY_HASH = Pattern.compile("@\\p{XDigit}+|changes=\\{.*?}, cost=\\d+");

    private SchemaReading() {}

    /** Its errors and unknown fields in every world, less those that no schema could find. */
    static List<String> errors(JsonNode level) {
        List<String> errors = new ArrayList<>();
        for (String realm : level.has("worlds") ? CONTENT.game.realms().names : List.of(Realm.MAIN)) {
            Problems problems = new Problems("level");
            try {
                LevelReader.read(JsonParser.parse(level.toString(), problems), CONTENT, realm);
                problems.throwErrorsAndUnknownFields();
            } catch (BadFileException refusal) {
                refusal.getMessage()
                        .lines()
                        .filter(BEYOND_A_SCHEMA.asPredicate().negate())
                        .forEach(errors::add);
            }
        }
        return errors;
    }

    /** Asserts that the schema and the reader both accept, or both refuse, the least level with these fields. */
    static void assertBothSay(boolean isValid, String fields) {
        JsonNode level = SchemaPlace.levelWith(fields);
        assertThat(SchemaFile.accepts(level)).as("the schema accepts it").isEqualTo(isValid);
        assertThat(errors(level).isEmpty()).as("the reader accepts it").isEqualTo(isValid);
    }

    /** What was read, as text that is the same for two spellings of one level. */
    static String meaning(JsonNode file) {
        Level level = LevelReader.read(JsonParser.parse(file.toString(), new Problems("level")), CONTENT, "west");
        String room = level.toString().replace(level.source().toString(), "");
        return IDENTITY_HASH.matcher(room + level.catalog().get("plain")).replaceAll("");
    }

    /** The names that the reader asks of the object at a JSON pointer, in order. */
    static List<String> asked(JsonNode level, String pointer) throws ReflectiveOperationException {
        Field root = JsonParser.parse(level.toString(), new Problems("level"));
        Json object = root.json();
        for (String step : Words.split(pointer, "/")) {
            object = object.type == Json.Type.LIST ? object.items().get(Integer.parseInt(step)) : object.member(step);
        }
        WatchedMembers watched = new WatchedMembers();
        for (String name : level.at(pointer).propertyNames()) {
            watched.put(name, object.member(name));
        }
        var members = Json.class.getDeclaredField("members");
        members.setAccessible(true);
        members.set(object, watched);

        LevelReader.read(root, CONTENT, "west");
        return watched.asked.stream().distinct().toList();
    }

    /** An object's members, which note each name that {@link Field#get} looks up. */
    private static final class WatchedMembers extends LinkedHashMap<String, Json> {
        private static final long serialVersionUID = 1;

        final List<String> asked = new ArrayList<>();

        @Override
        public Json get(Object name) {
            asked.add((String) name);
            return super.get(name);
        }
    }
}
