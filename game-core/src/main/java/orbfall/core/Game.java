package orbfall.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.level.Realm;
import orbfall.core.model.Catalog;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.session.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Orbfall without a browser: the same rules and the same operations as the {@code <orbfall-game>} element. Time moves
 * only by {@link #step}. Snapshots and events have the element's shape, as maps, lists, strings, booleans and doubles.
 *
 * <pre>{@code
 * Game game = new Game();
 * game.step(60, Input.move(1, 0).with(Button.JUMP));
 * System.out.println(game.state().get("player"));
 * }</pre>
 *
 * <p>A game is not safe to use from several threads. Separate games share nothing.
 */
public final class Game {
    private final Catalog builtIn = BundledContent.catalog();
    private final int seed;
    private Session session;

    /** Starts a run in the first room, with seed 0. */
    public Game() {
        this(0);
    }

    /** Starts a run in the first room. The seed also serves every level loaded later. */
    public Game(int seed) {
        this.seed = seed;
        session = open(BundledContent.room(Session.FIRST_ROOM));
    }

    /**
     * Starts a fresh run in a level.
     *
     * @param level a level file's text
     * @return the level's warnings
     * @throws BadFileException if the level has errors; the running game is then untouched
     */
    public List<String> load(String level) {
        session = open(level);
        return session.warnings();
    }

    /** Runs ticks with hands off the controls, and returns their events. */
    public List<Map<String, @Nullable Object>> step(int ticks) {
        return step(ticks, Input.NONE);
    }

    /** Runs ticks with one input held throughout, and returns their events after any from earlier calls. */
    public List<Map<String, @Nullable Object>> step(int ticks, Input input) {
        if (ticks < 0) {
            throw new IllegalArgumentException("ticks must be 0 or more, but is " + ticks);
        }
        List<Map<String, @Nullable Object>> events = new ArrayList<>();
        collectEvents(events);
        for (int i = 0; i < ticks; i++) {
            session.tick(input);
            collectEvents(events);
        }
        return events;
    }

    /** A snapshot, which later ticks do not change. */
    public Map<String, @Nullable Object> state() {
        return Snapshot.of(session.world(), /* paused= */ false).toMap();
    }

    /** Starts the room afresh, and keeps the run's orbs, coins and lives. */
    public void restart() {
        session.restartRoom();
    }

    /** The run so far, as a replay file's text. */
    public String exportReplay() {
        return session.exportReplay();
    }

    /**
     * Starts the run that a replay holds. Until it ends, {@link #step} takes its input from the replay.
     *
     * @return the replay's warnings, such as that it was recorded under other rules
     * @throws BadFileException if the replay has errors; the running game is then untouched
     */
    public List<String> playReplay(String replay) {
        session = Session.ofReplay(replay, "replay", builtIn);
        return session.warnings();
    }

    private Session open(String level) {
        return Session.ofLevel(level, "level", builtIn, seed, Realm.MAIN);
    }

    private void collectEvents(List<Map<String, @Nullable Object>> events) {
        for (Json event : session.events().published()) {
            events.add(event.toMap());
        }
        session.events().clear();
    }
}
