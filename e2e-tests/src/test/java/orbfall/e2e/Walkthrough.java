package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Exit;
import orbfall.core.level.Realm;
import orbfall.core.model.Loot;
import orbfall.core.run.RunFile;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import orbfall.core.world.Run;

/** A game as the exact bot plays it on the JVM: the replay, and the hash after every so many ticks. */
record Walkthrough(String replay, int stride, List<String> hashes) {
    static final Content CONTENT = BundledContent.read();

    static Walkthrough of(String room, String realm, int stride) {
        Session session = start(room, realm);
        return record(session, new Bot(BotType.EXACT, 0), stride, () -> session.world().progress.finished);
    }

    /** The rest of a room, from a run that is under way. */
    static Walkthrough from(Run run) {
        Session session = SessionFactory.ofReplay(replayOfArrival(run), run.room, CONTENT, new HostScripts())
                .start();
        return record(session, new Bot(BotType.EXACT, 0), 100, () -> session.world().progress.finished);
    }

    /** A replay of no ticks, which puts a run at the start of its room. */
    static String replayOfArrival(Run run) {
        return JsonParser.parse(start(run.room, run.realm).exportReplay(), new Problems("replay"))
                .json()
                .put("run", RunFile.write(run))
                .put("hash", "")
                .toString();
    }

    /** From a new game, through every region, to the Warden's end. */
    static Walkthrough toTwelveOrbs(int stride) {
        Session session = start(CONTENT.rooms.get(0), Realm.MAIN);
        Set<Integer> orbs = session.world().run.orbs;
        Predicate<Exit> isNext = gate -> orbs.size() < 12
                ? gate.orbId() != Loot.NO_ORB && !orbs.contains(gate.orbId())
                : gate.to().equals("lamp-room");
        Bot bot = new Bot(BotType.EXACT, 0)
                .thorough(level -> level.entities().stream()
                        .anyMatch(placed -> !placed.model().loot().prize().isEmpty()))
                .toward(exit -> !session.world().level.isHub() || isNext.test(exit));
        return record(session, bot, stride, () -> session.world().progress.ending != null);
    }

    int ticks() {
        return stride * hashes.size();
    }

    private static Session start(String room, String realm) {
        return SessionFactory.ofLevel(CONTENT.room(room), room, 0, realm, CONTENT, new HostScripts())
                .start();
    }

    private static Walkthrough record(Session session, Bot bot, int stride, BooleanSupplier isOver) {
        List<String> hashes = new ArrayList<>();
        while (!isOver.getAsBoolean()) {
            assertThat(session.world().age)
                    .as("ticks in " + session.world().level.id())
                    .isLessThan(18_000);
            for (int tick = 0; tick < stride; tick++) {
                session.tick(bot.next(session.world()));
            }
            session.events().clear();
            hashes.add(session.world().hash());
        }
        return new Walkthrough(session.exportReplay(), stride, hashes);
    }
}
