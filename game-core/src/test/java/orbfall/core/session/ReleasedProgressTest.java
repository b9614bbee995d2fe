package orbfall.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.level.Content;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A run that the first release saved goes on in today's rooms, wherever it stood. */
@Execution(ExecutionMode.CONCURRENT)
class ReleasedProgressTest {
    private static final Path RUN = Path.of("src/test/resources/released/replay-1-adventure.json.gz");

    /** Twenty minutes. */
    private static final int PATIENCE = 72_000;

    /** The released run of 36 orbs, as it stood at the start and at the end of each room that has changed since. */
    static List<Named<Run>> runs() throws IOException {
        Session session;
        try (InputStream file = new GZIPInputStream(Files.newInputStream(RUN))) {
            String replay = new String(file.readAllBytes(), StandardCharsets.UTF_8);
            session = SessionFactory.ofReplay(replay, "replay", Room.CONTENT, new HostScripts())
                    .start();
        }
        Content released = Room.CONTENT.ofEdition(1);
        Map<String, Run> runs = new LinkedHashMap<>();
        while (session.isReplaying()) {
            World world = session.world();
            boolean isLate = world.progress.finished;
            String name = world.run.room + ", " + world.run.realm + (isLate ? ", at its end" : ", at its start");
            if (!runs.containsKey(name) && !released.room(world.run.room).equals(Room.CONTENT.room(world.run.room))) {
                runs.put(name, world.run.copy());
            }
            session.tick(Input.NONE);
            session.events().clear();
        }
        List<Named<Run>> named = new ArrayList<>();
        runs.forEach((name, run) -> named.add(Named.of(name, run)));
        return named;
    }

    @ParameterizedTest
    @MethodSource("runs")
    void itReachesTheLighthouseWithEveryOrb(Run saved) {
        Run run = saved.copy();
        Session session = SessionFactory.ofLevel(
                        Room.CONTENT.room(run.room), run.room, run, Room.CONTENT, new HostScripts())
                .start();
        Bot bot = new Bot(BotType.EXACT, 0);

        while (!session.world().level.isHub() || session.world().age < 60) {
            assertThat(run.tick).as(() -> bot.describeProgress(session.world())).isLessThan(PATIENCE);
            session.tick(bot.next(session.world()));
            session.events().clear();
        }

        assertThat(run.orbs).containsAll(saved.orbs);
        assertThat(run.gifts).containsAll(saved.gifts);
    }
}
