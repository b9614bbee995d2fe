package orbfall.core.race;

import orbfall.core.input.Input;
import orbfall.core.loading.OnDemand;
import orbfall.core.session.GameSnapshot;
import orbfall.core.session.Session;
import orbfall.core.world.World;

/** One player's try against the clock, from a start line that it can go back to. A subclass has the rules. */
@OnDemand
public abstract class Attempt {
    /** How an attempt stands. */
    public enum State {
        RUNNING,
        FINISHED,
        FAILED
    }

    /** The game at the start line, and the ticks and the calls that its replay has by then. */
    record StartLine(GameSnapshot game, int ticks, int calls) {}

    public final Session session;

    StartLine startLine;
    State state = State.RUNNING;
    int ticks;
    Splits splits = new Splits();

    Attempt(Session session) {
        this.session = session;
        startLine = startLineOf(session);
    }

    /** Runs one tick, unless the attempt is over. */
    public abstract void tick(Input input);

    /** Whether nothing but its player has acted on it since the start line. */
    public abstract boolean isUntouched();

    /** Whether the clock runs in the next tick, once it has been started. */
    public abstract boolean isTimed();

    /** Whether a scene that followed the last tick has put the player somewhere else. */
    public abstract boolean wasMovedByScene();

    /** Goes back to the start line. */
    public void restart() {
        session.restore(startLine.game);
        // A restore keeps the record of orbs, and the room's own would then be blank.
        world().run.orbsEver.clear();
        state = State.RUNNING;
        ticks = 0;
        splits = new Splits();
    }

    public World world() {
        return session.world();
    }

    public State state() {
        return state;
    }

    /** The time so far. */
    public int ticks() {
        return ticks;
    }

    public Splits splits() {
        return splits;
    }

    /** How many ticks of its replay come before the start line. */
    public int ticksAtStart() {
        return startLine.ticks;
    }

    /** The same for its calls. */
    public int callsAtStart() {
        return startLine.calls;
    }

    static StartLine startLineOf(Session session) {
        return new StartLine(
                session.snapshot(), session.ticks(), session.calls().size());
    }
}
