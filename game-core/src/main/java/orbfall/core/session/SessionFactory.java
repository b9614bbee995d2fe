package orbfall.core.session;

import orbfall.core.check.LevelCheck;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;
import orbfall.core.replay.Replay;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Run;

/** Reads a level, a room or a replay, and readies a session of it. */
public final class SessionFactory {
    private SessionFactory() {}

    /** Readies a fresh run in a level, or throws what is wrong with it. {@code file} names it in messages. */
    public static Session ofLevel(
            String text, String file, int seed, String realm, Content content, HostScripts scripts) {
        Problems problems = new Problems(file);
        Run run = newRun(seed, realm, content, problems);
        return new Session(
                LevelCheck.read(text, content, run.realm, scripts::has, problems), run, content, scripts, problems);
    }

    /** Readies a fresh run in one of the rooms of a game that has been checked. {@code file} names the game. */
    public static Session ofRoom(String id, String file, int seed, String realm, Content content) {
        Problems problems = new Problems(file);
        Field.root(Json.of(id), problems).name("room", content.rooms, "");
        Run run = newRun(seed, realm, content, problems);
        problems.throwErrors();
        return ofLevel(content.room(id), id, run, content, new HostScripts());
    }

    private static Run newRun(int seed, String realm, Content content, Problems problems) {
        Run run = new Run(seed, content.game);
        run.realm = Field.root(Json.of(realm), problems).word("world", content.game.realms().names, Realm.MAIN);
        return run;
    }

    /** Readies a run that may be under way. Tests have checked the built-in rooms, so a player need not. */
    static Session ofLevel(String text, String file, Run run, Content content, HostScripts scripts) {
        Problems problems = new Problems(file);
        Level level = content.rooms.contains(file) && text.equals(content.room(file))
                ? LevelReader.read(text, content, run.realm, problems)
                : LevelCheck.read(text, content, run.realm, scripts::has, problems);
        return new Session(level, run, content, scripts, problems);
    }

    /** Readies a game that follows a replay to its end, and takes live input from there. */
    @OnDemand
    public static Session ofReplay(String text, String file, Content content, HostScripts scripts) {
        Problems problems = new Problems(file);
        Replay replay = Replay.read(text, content, scripts::has, problems);
        Session session =
                new Session(replay.level(), replay.run(), content.ofEdition(replay.edition()), scripts, problems);
        session.follower.replay = replay;
        return session;
    }
}
