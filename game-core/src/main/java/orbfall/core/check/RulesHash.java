package orbfall.core.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.GameReader;
import orbfall.core.loading.OnDemand;
import orbfall.core.math.Hasher;

/**
 * A hash of all in a game that bears on how it plays, by which a replay knows its version. Art, sound, translations,
 * comments, layout and the names of files do not.
 */
@OnDemand
final class RulesHash {
    /** Fields that no rule reads. One that is missing here only makes a replay warn without need. */
    private static final String GAME_FIELDS_IGNORED =
            "$schema title tagline logo poster icon style hud map credits words"
                    + " looks theme themes sounds soundPacks cues music songs builtInSounds language languages renamed";

    private static final String ROOM_FIELDS_IGNORED = "$schema name theme surfaces walkthrough external looks";

    private final Content content;
    private final Map<String, String> textFiles;

    /** By path. Many rooms may name one script. */
    private final Map<String, String> hashesOfFiles = new LinkedHashMap<>();

    private RulesHash(Content content, Map<String, String> textFiles) {
        this.content = content;
        this.textFiles = textFiles;
    }

    /** {@code textFiles} are the paths of those that the game names, by their spelling in it. */
    @OnDemand
    static String of(Content content, Map<String, String> textFiles) {
        return new RulesHash(content, textFiles).ofGame();
    }

    private String ofGame() {
        Hasher hasher = new Hasher();
        addFields(hasher, content.game.source(), GAME_FIELDS_IGNORED + " " + GameReader.ROOMS.name);
        for (String room : content.rooms) {
            addFields(hasher, content.roomField(room, new Problems(room)).json(), ROOM_FIELDS_IGNORED);
        }
        return hasher.toHex();
    }

    /** A sum, as their order does not matter. */
    private void addFields(Hasher hasher, Json object, String ignored) {
        List<String> skipped = Words.split(ignored, " ");
        long sum = 0;
        for (Field field : membersOf(object)) {
            if (!skipped.contains(field.key())) {
                Hasher own = new Hasher().add(field.key());
                add(own, field.json(), /* followsPaths= */ true);
                sum += own.value();
            }
        }
        hasher.add(sum);
    }

    /** The path of a file counts as what the file holds. */
    private void add(Hasher hasher, Json value, boolean followsPaths) {
        String path = followsPaths && value.type == Json.Type.TEXT ? textFiles.get(value.text) : null;
        if (path != null) {
            hasher.add(hashesOfFiles.computeIfAbsent(path, this::ofFile));
            return;
        }
        hasher.add(value.type).add(value.text).add(value.items().size());
        value.items().forEach(item -> add(hasher, item, followsPaths));
        if (value.type == Json.Type.OBJECT) {
            for (Field member : membersOf(value)) {
                add(hasher.add(member.key()), member.json(), followsPaths);
            }
        }
    }

    private String ofFile(String path) {
        String text = content.files().text(path);
        Hasher hasher = new Hasher();
        try {
            add(hasher, JsonParser.parse(text, new Problems(path)).json(), /* followsPaths= */ false);
        } catch (BadFileException e) {
            // It is a script, which is the same whatever its line endings.
            Words.split(text, "\r\n").forEach(hasher::add);
        }
        return hasher.toHex();
    }

    private static Iterable<Field> membersOf(Json object) {
        return Field.root(object, new Problems("")).members().values();
    }
}
