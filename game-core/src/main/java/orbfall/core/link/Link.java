package orbfall.core.link;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Attempt;
import orbfall.core.race.Course;
import orbfall.core.race.LevelRace;
import orbfall.core.race.Race;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tapes;
import orbfall.core.run.RunFile;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** What a link holds: something to play, and perhaps a run of it. Only a {@link RunCheck} says what that run is worth. */
@OnDemand
public final class Link {
    /** What there is to play, and so how a run of it is measured. */
    public enum Kind {
        /** A level, raced under the rules of {@link LevelRace}. */
        LEVEL,
        /** One of the adventure's courses, raced under those of {@link Race}. */
        COURSE,
        BRAWL,
        /** A maker's game, played to an ending. */
        GAME
    }

    private static final String FILE = "link";

    /** That of a link with no run, so that all who open it play the same. */
    private static final int BARE_SEED = 0;

    public final Kind kind;

    /** As the sender claims it, or null for a bare level or game. */
    public final @Nullable Replay run;

    private final Content content;

    /** A replay of no ticks, from the start that whoever opens the link has. */
    private final Replay start;

    private Link(Kind kind, @Nullable Replay run, Content content, Level level, int seed) {
        this.kind = kind;
        this.run = run;
        this.content = content;
        Run fresh = new Run(seed, content.game);
        fresh.realm = level.realm();
        start = new Replay(content.edition, content.rulesHash(), level, fresh, new Tapes(), List.of(), List.of(), "");
    }

    /** A link to a maker's game with no run. */
    @OnDemand
    public static Link ofGame(Content game) {
        return ofGame(game, null);
    }

    /** Reads a level, or a replay of the game that {@code content} has. Throws what is wrong with it. */
    @OnDemand
    public static Link read(String text, Content content) {
        Field root = JsonParser.parse(text, Replay.LIMITS, new Problems(FILE));
        if (!Words.lower(root.json().member("format").text).equals(Replay.FORMAT.name())) {
            Level level = LevelReader.read(text, content, Realm.MAIN, new Problems(FILE));
            return new Link(level.isBrawl() ? Kind.BRAWL : Kind.LEVEL, null, content, level, BARE_SEED);
        }
        Replay run = Replay.read(root, content, script -> true);
        Content then = content.ofEdition(run.edition());
        Level level = run.level();
        if (!then.isBuiltIn()) {
            return ofGame(then, run);
        } else if (level.isBrawl()) {
            return new Link(Kind.BRAWL, run, then, inMainWorld(level, then), run.run().seed);
        } else if (root.get(Replay.IS_RACE).flag(false) && isRoomOf(then, level)) {
            return new Link(Kind.COURSE, run, then, level, Course.SEED);
        }
        return new Link(Kind.LEVEL, run, then, level, run.run().seed);
    }

    /**
     * A session's run as a link holds it: its replay, with a room of the game named and not written out. Throws if
     * that is past a replay's limits.
     *
     * @param isRace whether the session is a {@link Race}'s
     * @param carriesGame whether to add a maker's game, if that is one file
     */
    @OnDemand
    public static String write(Session session, Content content, boolean isRace, boolean carriesGame) {
        Replay played = session.toReplay();
        Json json = JsonParser.parse(session.exportReplay(), Replay.LIMITS, new Problems(FILE))
                .json();
        // No rule reads the record of orbs, and it is the sender's own business.
        json.put("record", Json.list());
        if (isRoomOf(content.ofEdition(played.edition()), played.level())) {
            json.put("level", played.level().id());
        }
        if (isRace) {
            json.put(Replay.IS_RACE, true);
        }
        if (carriesGame && content.isOneFile()) {
            json.put(Replay.GAME_FILE, content.game.source());
        }
        return json.toString();
    }

    /** Readies the game that its opener plays, or in a race the one that waits behind it. */
    public Session open(Launcher launcher) {
        return content.isBuiltIn()
                ? launcher.level(start.level().source().toString(), FILE, /* url= */ "", seed())
                : launcher.adventure(seed());
    }

    public boolean isRace() {
        return kind == Kind.LEVEL || kind == Kind.COURSE;
    }

    /** As {@code LinkFacts} in {@code static/links/link-status.d.ts} describes it. */
    public Json toJson() {
        return Json.object()
                .putWord("kind", kind)
                .put("name", content.isBuiltIn() ? start.level().name() : content.game.title())
                .put("world", start.level().realm())
                .put("isBuiltIn", content.isBuiltIn() && isRoomOf(content, start.level()))
                .put("seed", seed())
                .put(
                        "canWatch",
                        run != null && run.tapes().ticks() > 0 && run.scripts().isEmpty());
    }

    /** Whether a run began just as its opener's does: in the same room and world, with the same seed and nothing more. */
    boolean hasFairStart(Replay claimed) {
        Run began = claimed.run().copy();
        began.room = "";
        return isSame(RunFile.write(began), RunFile.write(start.run()))
                && isSame(claimed.level().source(), start.level().source());
    }

    /** A game at that start, which has none of the host's scripts. All of one link can restore each other's snapshots. */
    Session newSession() {
        return Session.detached(start, content).start();
    }

    /** The id of its course, or empty. */
    String course() {
        return kind == Kind.COURSE
                ? new Course(start.level().id(), start.level().realm()).id()
                : "";
    }

    Race newRace(boolean noDamage, boolean slowed) {
        return Race.start(Course.of(course()), content, noDamage, slowed);
    }

    /** A new attempt on the start line of another. */
    Attempt attemptBeside(Attempt other, boolean noDamage, boolean slowed) {
        if (kind == Kind.COURSE) {
            return newRace(noDamage, slowed);
        }
        LevelRace attempt = new LevelRace(newSession());
        attempt.lineUpWith(other);
        return attempt;
    }

    private int seed() {
        return start.run().seed;
    }

    private static Link ofGame(Content game, @Nullable Replay run) {
        Level first = LevelReader.read(game.room(game.game.start()), game, Realm.MAIN, new Problems(FILE));
        return new Link(
                first.isBrawl() ? Kind.BRAWL : Kind.GAME, run, game, first, run == null ? BARE_SEED : run.run().seed);
    }

    private static Level inMainWorld(Level level, Content content) {
        return LevelReader.read(level.source().toString(), content, Realm.MAIN, new Problems(FILE));
    }

    private static boolean isRoomOf(Content content, Level level) {
        return content.rooms.contains(level.id())
                && isSame(
                        JsonParser.parse(content.room(level.id()), new Problems(FILE))
                                .json(),
                        level.source());
    }

    private static boolean isSame(Json one, Json other) {
        return one.toString().equals(other.toString());
    }
}
