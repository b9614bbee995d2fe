package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import orbfall.core.bot.Bot;
import orbfall.core.bot.Skill;
import orbfall.core.level.Realm;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;

/** A built-in room as the exact bot plays it on the JVM: the replay, and the hash after each tick. */
record Walkthrough(String replay, List<String> hashes) {
    static Stream<String> rooms() throws IOException {
        try (Stream<Path> files = Files.list(Browsers.DIST.resolve("content/levels"))) {
            return files.map(file -> file.getFileName().toString().replace(".json", "")).sorted().toList().stream();
        }
    }

    static Walkthrough of(String room) {
        Session session = Session.ofLevel(BundledContent.room(room), room, BundledContent.catalog(), 0, Realm.MAIN);
        Bot bot = new Bot(Skill.EXACT, 0);
        List<String> hashes = new ArrayList<>();
        while (!session.world().finished) {
            assertThat(hashes).as("ticks played in " + room).hasSizeLessThan(18_000);
            session.tick(bot.next(session.world()));
            hashes.add(session.world().hash());
        }
        return new Walkthrough(session.exportReplay(), hashes);
    }
}
