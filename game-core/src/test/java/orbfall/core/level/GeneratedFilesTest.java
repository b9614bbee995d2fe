package orbfall.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;

/** Fails if a file that is made from the reader's properties is stale. With {@code -Dgenerate}, writes them afresh. */
class GeneratedFilesTest {
    static final String NOTICE = "Generated from the Property constants in game-core by scripts/generate. Do not edit.";

    private static final LevelFormat FORMAT = new LevelFormat(Room.CONTENT);
    private static final LevelFormat GAME = new LevelFormat(Room.CONTENT).withGame();

    private static void assertFresh(Path file, String expected) throws IOException {
        if (Boolean.getBoolean("generate")) {
            Files.writeString(file, expected);
        }
        assertThat(file).as("%s is stale: run scripts/generate", file).hasContent(expected);
    }

    @Test
    void theSchema() throws IOException {
        assertFresh(Path.of("../static/level.schema.json"), SchemaWriter.write(FORMAT));
        assertFresh(Path.of("../static/game.schema.json"), SchemaWriter.writeGame(GAME, FORMAT));
    }

    @Test
    void theTypeScriptTypes() throws IOException {
        assertFresh(Path.of("../static/level.d.ts"), TypeScriptWriter.write(FORMAT));
        assertFresh(Path.of("../static/game.d.ts"), TypeScriptWriter.writeGame(GAME, FORMAT));
    }

    @Test
    void theDocsHaveAFreshTableForEveryField() throws IOException {
        TableWriter tables = new TableWriter(GAME);
        try (Stream<Path> files = Files.list(Path.of("../docs"))) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                assertFresh(page, tables.fill(page.getFileName().toString(), Files.readString(page)));
            }
        }

        // These have only the fields of the level, and the names of the attack types.
        assertThat(GAME.objects.keySet())
                .filteredOn(object -> !tables.documented.contains(object))
                .containsExactlyInAnyOrder("Replacements", "Additions", LevelFormat.INLINE_ROOM, "Defenses");
    }
}
