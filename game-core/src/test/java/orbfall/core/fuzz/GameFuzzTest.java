package orbfall.core.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import orbfall.core.Room;
import orbfall.core.SampleGame;
import orbfall.core.bot.BotType;
import orbfall.core.bot.GameBot;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.json.BadFileException;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.save.Storage;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.junit.jupiter.api.io.TempDir;

/**
 * A damaged game is refused with a cause, or it plays. For a long run, give {@code -Dfuzz.games=20000}, and
 * {@code -Dfuzz.first=N} for other cases.
 */
class GameFuzzTest {
    private static final int FIRST = Integer.getInteger("fuzz.first", 0);
    private static final int CASES = Integer.getInteger("fuzz.games", 60);

    /** Far more than a case takes, even on a busy machine. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Enough for the bot to leave the first room. */
    private static final int TICKS = 65;

    private final SampleGame sample = new SampleGame();

    @Test
    void aDamagedGameIsRefusedWithACauseOrPlays() throws IOException {
        sample.texts.put(GameFiles.MANIFEST, FuzzCases.seed("game"));
        List<String> donors = List.of(
                Files.readString(Path.of("../static/content/game.json")),
                sample.texts.get("models.json"),
                FuzzCases.seed("level-scripts"));
        Map<String, Mutator> mutators = new LinkedHashMap<>();
        sample.texts.forEach((path, text) -> mutators.put(path, new Mutator(text, donors)));
        List<String> paths = List.copyOf(mutators.keySet());
        sample.texts.put("scripts/count.lua", "game.vars.visits = (game.vars.visits or 0) + args.by");
        assertThat(sample.verify().warnings()).isEmpty();

        int played = 0;
        for (int i = FIRST; i < FIRST + CASES; i++) {
            Random random = FuzzCases.randomFor(i);
            String path = random.nextBoolean() ? GameFiles.MANIFEST : paths.get(random.nextInt(paths.size()));
            Map<String, String> texts = new LinkedHashMap<>(sample.texts);
            texts.put(path, mutators.get(path).mutate(random));
            String name = "case " + i + ", whose " + path + " is:\n" + texts.get(path);
            played += holds(name, () -> plays(GameFiles.of(texts), random)) ? 1 : 0;
        }

        assertThat(played).as("games that reached the rules").isBetween(CASES / 10, CASES * 9 / 10);
    }

    @Test
    void aDamagedZipIsRefusedWithACauseOrGivesItsFilesUnchanged(@TempDir Path folder) throws IOException {
        byte[] whole = sample.zip("rush/");
        Path zip = folder.resolve("game.zip");

        int opened = 0;
        for (int i = FIRST; i < FIRST + CASES; i++) {
            Files.write(zip, damage(whole, FuzzCases.randomFor(i)));
            opened += holds("zip " + i, () -> opens(zip)) ? 1 : 0;
        }

        assertThat(opened).as("zips that opened").isBetween(CASES / 20, CASES * 9 / 10);
    }

    private static boolean holds(String name, ThrowingSupplier<Boolean> trial) {
        try {
            return assertTimeoutPreemptively(PATIENCE, trial);
        } catch (RuntimeException | Error e) {
            throw new AssertionError(name, e);
        }
    }

    private static boolean plays(GameFiles files, Random random) {
        GameCheck.Result game;
        try {
            game = GameCheck.read(Room.CONTENT, files, function -> false);
        } catch (BadFileException e) {
            assertHasCause(e);
            return false;
        }
        Content content = game.content();
        Launcher launcher = new Launcher(content, Storage.inMemory(), "save", () -> "run");
        String room = content.rooms.get(random.nextInt(content.rooms.size()));
        Session session = (random.nextBoolean() ? launcher.adventure(0) : launcher.room(room, 0)).start();
        GameBot bot = new GameBot(BotType.EXACT, 0, game.graph());
        for (int tick = 0; tick < TICKS; tick++) {
            session.tick(bot.next(session.world()));
            session.events().clear();
        }
        // What the game writes must open again.
        launcher.importSave(launcher.exportSave());
        launcher.replay(session.exportReplay());
        return true;
    }

    /** Damage to a name may lose a file, or leave it under another. */
    private boolean opens(Path zip) {
        try {
            GameFiles files = GameSource.open(zip);
            for (String path : files.paths()) {
                assertThat(files.text(path)).isIn(sample.texts.values());
            }
            return true;
        } catch (BadFileException e) {
            assertHasCause(e);
            return false;
        }
    }

    private static void assertHasCause(BadFileException refusal) {
        assertThat(refusal.getMessage().lines())
                .isNotEmpty()
                .allMatch(line -> line.matches("(?s)[^:]+(:\\d+)?: error: .+") && !line.endsWith(": null"));
    }

    /** Half of the changes fall in the last quarter, which has the zip's directory. */
    private static byte[] damage(byte[] whole, Random random) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(20) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = bytes.length - 1 - random.nextInt(random.nextBoolean() ? bytes.length : bytes.length / 4 + 1);
            int end = Math.min(bytes.length, at + 1 + random.nextInt(4));
            switch (random.nextInt(3)) {
                case 0 -> Arrays.fill(bytes, at, end, (byte) 0);
                case 1 -> Arrays.fill(bytes, at, end, (byte) -1);
                default -> bytes[at] = (byte) random.nextInt();
            }
        }
        return bytes;
    }
}
