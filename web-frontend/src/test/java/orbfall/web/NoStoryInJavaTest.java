package orbfall.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orbfall.core.Room;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine plays any game, so none of its strings is a name or a line of the adventure's. */
class NoStoryInJavaTest {
    private static final List<String> MODULES = List.of("game-core", "webgl-renderer", "web-frontend");

    /** By file: words of the engine's own, which some model happens to be called too. */
    private static final Map<String, String> HOMONYMS = Map.of(
            "Attack.java", "lift",
            "Bridge.java", "step",
            "Game.java", "step",
            "HintsPresenter.java", "bomb",
            "InstructionHook.java", "step",
            "LandSpec.java", "rock",
            "ScreenData.java", "step",
            "Seat.java", "star",
            "SoundEffects.java", "heavy",
            "VoiceReader.java", "step");

    /** Comments and characters are matched only so that a quotation mark in one starts no string. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\\n]*|/\\*.*?\\*/|'(?:[^'\\\\]|\\\\.)++'|\"\"\"(.*?)\"\"\"|\"((?:[^\"\\\\]++|\\\\.)*+)\"",
            Pattern.DOTALL);

    private static final Set<String> STORY = storyOf(Room.CONTENT);

    @Test
    void noStringIsOneOfTheAdventuresNamesOrLines() throws IOException {
        List<String> found = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String name = file.getFileName().toString();
                    storyIn(Files.readString(file)).stream()
                            .filter(word -> !word.equals(HOMONYMS.get(name)))
                            .forEach(word -> found.add(name + ": " + word));
                }
            }
        }

        assertThat(found).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"lighthouse", "wick", "ice_platform", "coin_magnet", "radiant", "west", "The Orb Garden"})
    void anOffenderIsCaught(String word) {
        String source = "char quote = '\"'; // \"bat\"\nboolean isIt = name.equals(\"" + word + "\");";

        assertThat(storyIn(source)).containsExactly(word);
    }

    private static List<String> storyIn(String source) {
        List<String> found = new ArrayList<>();
        Matcher token = TOKEN.matcher(source);
        while (token.find()) {
            String text =
                    token.group(1) == null ? token.group(2) : token.group(1).strip();
            if (STORY.contains(text)) {
                found.add(text);
            }
        }
        return found;
    }

    private static Set<String> storyOf(Content adventure) {
        Set<String> story = new HashSet<>(adventure.rooms);
        story.addAll(adventure.catalog.names.models());
        story.addAll(adventure.catalog.names.story().giftNames);
        story.addAll(adventure.catalog.names.story().endingIds);
        story.addAll(adventure.game.realms().names);
        story.remove(Realm.MAIN);
        addLines(Field.root(adventure.game.source(), new Problems("")), story);
        for (String id : adventure.rooms) {
            Field room = JsonParser.parse(adventure.room(id), new Problems(id));
            story.addAll(room.get("models").members().keySet());
            addLines(room, story);
        }
        return story;
    }

    /** A line is any text that has words in it. A row of terrain has none. */
    private static void addLines(Field field, Set<String> story) {
        Json json = field.json();
        if (json.type == Json.Type.TEXT && json.text.matches(".*\\p{L}\\p{P}? \\p{L}.*")) {
            story.add(json.text);
        } else if (field.is(Json.Type.LIST)) {
            field.items().forEach(item -> addLines(item, story));
        } else if (field.is(Json.Type.OBJECT)) {
            field.members().values().forEach(member -> addLines(member, story));
        }
    }
}
