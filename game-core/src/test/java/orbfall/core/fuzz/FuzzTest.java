package orbfall.core.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.core.save.Storage;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import orbfall.core.world.Entity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A damaged file is refused with a cause, or it plays. For a long run, give {@code -Dfuzz.cases=50000}, and
 * {@code -Dfuzz.first=N} for other cases. A failure prints its file.
 */
class FuzzTest {
    private static final int FIRST = Integer.getInteger("fuzz.first", 0);
    private static final int CASES = Integer.getInteger("fuzz.cases", 400);

    /** Far more than a case takes, even on a busy machine. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final Content CONTENT = BundledContent.read();

    @ParameterizedTest
    @ValueSource(strings = {"level-scripts", "level-land", "level-boss", "level-brawl", "save", "replay"})
    void aDamagedFileIsRefusedWithACauseOrPlays(String name) throws IOException {
        assertThat(open(name, FuzzCases.seed(name), launcher(), Realm.MAIN).warnings())
                .isEmpty();
        Mutator mutator = FuzzCases.mutatorOf(name);
        int played = 0;
        for (int i = FIRST; i < FIRST + CASES; i++) {
            Random random = FuzzCases.randomFor(i);
            String file = mutator.mutate(random);
            try {
                played += assertTimeoutPreemptively(PATIENCE, () -> plays(name, file, random)) ? 1 : 0;
            } catch (RuntimeException | Error e) {
                throw new AssertionError("case " + i + " of " + name + ":\n" + file, e);
            }
        }
        assertThat(played).as("files that reached the rules").isBetween(CASES / 10, CASES * 9 / 10);
    }

    static boolean plays(String name, String file, Random random) {
        Launcher launcher = launcher();
        Session session;
        try {
            session = open(name, file, launcher, random.nextInt(4) == 0 ? "west" : Realm.MAIN);
        } catch (BadFileException e) {
            assertThat(e.getMessage().lines())
                    .isNotEmpty()
                    .allMatch(line -> line.matches("(?s)\\w+(:\\d+)?: error: .+"));
            return false;
        }
        // A Brawl's first wave is long in coming.
        play(session.start(), name.equals("level-brawl") ? 400 : 120, random);
        // What the game writes of it must open again.
        launcher().replay(session.exportReplay());
        launcher().importSave(launcher.exportSave());
        return true;
    }

    private static Session open(String name, String file, Launcher launcher, String realm) {
        if (name.equals("save")) {
            return launcher.importSave(file);
        } else if (name.equals("replay")) {
            return launcher.replay(file);
        }
        return realm.equals(Realm.MAIN)
                ? launcher.level(file, "level", "", 0)
                : SessionFactory.ofLevel(file, "level", 0, realm, CONTENT, launcher.scripts);
    }

    /** Mostly at random, and now and then by the walkthrough, as "Show me" does. */
    private static void play(Session session, int ticks, Random random) {
        Bot bot = random.nextInt(4) == 0 ? new Bot(BotType.EXACT, 0) : null;
        Input input = Input.NONE;
        for (int tick = 0; tick < ticks; tick++) {
            if (bot != null) {
                input = bot.next(session.world());
            } else if (random.nextInt(6) == 0) {
                input = new Input(random.nextInt(201) - 100, random.nextInt(201) - 100, random.nextInt(64));
            }
            session.tick(input);
            session.events().clear();
        }
        for (Entity entity : session.world().entities.all()) {
            assertThat(entity.position().isFinite())
                    .as("%s is somewhere", entity.id)
                    .isTrue();
        }
    }

    private static Launcher launcher() {
        return new Launcher(CONTENT, Storage.inMemory(), "save", () -> "run");
    }
}
