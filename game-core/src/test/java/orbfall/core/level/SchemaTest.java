package orbfall.core.level;

import static orbfall.core.level.SchemaFile.JSON;
import static orbfall.core.level.SchemaPlace.levelWith;
import static orbfall.core.level.SchemaReading.CONTENT;
import static orbfall.core.level.SchemaReading.assertBothSay;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orbfall.core.model.DeathConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Holds the schema against the game's own files and limits. {@link SchemaFieldsTest} goes through its fields. */
class SchemaTest {
    private static final Pattern EXAMPLE = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL);

    @Test
    void itIsADraft7Schema() {
        SchemaLocation draft = SchemaLocation.of(SchemaFile.ROOT.get("$schema").asString());
        SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

        assertThat(registry.getSchema(draft).validate(SchemaFile.ROOT)).isEmpty();
    }

    @Test
    void everyBuiltInRoomIsValid() {
        assertThat(CONTENT.rooms)
                .allSatisfy(room -> assertThat(SchemaFile.errors(JSON.readTree(CONTENT.room(room))))
                        .isEmpty());
    }

    @Test
    void theGameSchemaTakesTheAdventureAndJudgesInlineRoomsByTheLevelSchema() {
        assertThat(SchemaFile.errors(JSON.readTree(Path.of("../static/content/game.json"))))
                .isEmpty();
        String game = """
                {'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'start': 'porch', 'models': 'models.json',
                 'rooms': {'porch': {'terrain': ['%s'], 'start': [0.5, 1, 0.5]}, 'attic': 'attic.json'}}""";

        assertThat(SchemaFile.errors(JSON.readTree(game.formatted("22")))).isEmpty();
        assertThat(SchemaFile.errors(JSON.readTree(game.formatted("2?")))).isNotEmpty();
    }

    @Test
    void everyBuiltInModelIsValid() throws IOException {
        assertThat(files("../static/content/models", ".json"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(SchemaFile.errors(levelWith("{}").set("models", JSON.readTree(file))))
                        .isEmpty());
    }

    @Test
    void everyExampleInTheDocsIsValid() throws IOException {
        List<JsonNode> examples = new ArrayList<>();
        for (Path page : files("../docs", ".md")) {
            EXAMPLE.matcher(Files.readString(page))
                    .results()
                    .forEach(match -> examples.add(JSON.readTree(match.group(1))));
        }

        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(level -> assertThat(SchemaFile.errors(level)).isEmpty());
    }

    @Test
    void everyFieldHasADescriptionOfOneLine() {
        assertThat(SchemaFile.parts()
                        .filter(SchemaFile::isClosed)
                        .flatMap(object -> object.get("properties").propertyStream()))
                .allSatisfy(field -> assertThat(SchemaFile.annotation(field.getValue(), "description")
                                .asString(""))
                        .hasLineCount(1)
                        .endsWith("."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            terrain  | '2'
            surfaces | 'p'
            hazards  | {'type': 'hole', 'min': [5, 0, 5], 'max': [6, 1, 6]}
            entities | {'model': 'coin', 'at': [0, 1, 0]}
            """)
    void bothHaveTheSameLimitOnAList(String list, String item) {
        int limit =
                SchemaFile.ROOT.get("properties").get(list).required("maxItems").asInt();
        String full = "{'" + list + "': [" + String.join(",", Collections.nCopies(limit, item));

        assertBothSay(true, full + "]}");
        assertBothSay(false, full + "," + item + "]}");
    }

    @Test
    void deathWordsGoTogetherInOneText() {
        String words =
                "death_config " + String.join(", ", DeathConfig.vocabulary().keySet());

        assertBothSay(true, "{'models': {'husk': {'deathConfig': '" + words + "'}}}");
        assertBothSay(false, "{'models': {'husk': {'deathConfig': '" + words + " death'}}}");
    }

    @Test
    void bothHaveTheSameLimitOnARow() {
        int limit =
                SchemaFile.ROOT.requiredAt("/definitions/TerrainRow/maxLength").asInt();

        assertBothSay(true, "{'terrain': ['" + "2".repeat(limit) + "']}");
        assertBothSay(false, "{'terrain': ['" + "2".repeat(limit + 1) + "']}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'terrain': ['']}",
                "{'hazards': [{'type': 'temp_fire', 'min': [5, 0, 5], 'max': [6, 1, 6]}]}",
                "{'hazards': [{'type': 'temp_fire', 'min': [5, 0, 5], 'max': [6, 1, 6], 'speed': 0}]}",
                "{'hazards': [{'type': 'spikes', 'min': [5, 0, 5], 'max': [6, 1, 6], 'look': 'lava'}]}",
                "{'entities': [{'id': 'player', 'model': 'coin', 'at': [0, 1, 0]}]}",
                "{'entities': [{'id': '#1', 'model': 'coin', 'at': [0, 1, 0]}]}",
                "{'waves': [{'entities': []}], 'brawl': {'spots': [[0, 1, 0]], 'foes': [{'model': 'sentry'}]}}",
                "{'triggers': [{'do': [{'say': 'Hi', 'signal': 'two verbs'}]}]}",
                "{'triggers': [{'do': [{'kill': '@self', 'trigger': 'pit'}]}]}",
                "{'worlds': {'east': {'start': null}}}"
            })
    void bothRefuse(String fields) {
        assertBothSay(false, fields);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'player': {'tools': ['Shield']}}", "{'theme': null}"})
    void onlyTheReaderForgivesLetterCaseAndNulls(String fields) {
        assertThat(SchemaReading.errors(levelWith(fields))).isEmpty();
        assertThat(SchemaFile.errors(levelWith(fields))).isNotEmpty();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}
