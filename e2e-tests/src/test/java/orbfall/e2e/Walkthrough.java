package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.bot.Bot;
import orbfall.core.bot.Skill;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;

/** A built-in room as the exact bot plays it on the JVM: the replay, and the hash after each tick. */
record Walkthrough(String replay, List<String> hashes) {
    static final Content CONTENT = BundledContent.read();

    static Walkthrough of(String room) {
        Session session = Session.ofLevel(CONTENT.room(room), room, 0, Realm.MAIN, CONTENT, new HostScripts())
                .start();
        Bot bot = new Bot(Skill.EXACT, 0);
        List<String> hashes = new ArrayList<>();
        while (!session.world().progress.finished) {
            assertThat(hashes).as("ticks played in " + room).hasSizeLessThan(18_000);
            session.tick(bot.next(session.world()));
            hashes.add(session.world().hash());
        }
        return new Walkthrough(session.exportReplay(), hashes);
    }
}
