package orbfall.core.race;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.input.Input;
import orbfall.core.level.Level;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Hold;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;

/**
 * An attempt at a maker's level. It plays just as the level does by itself, so any run of that can be timed afterward:
 * nothing is skipped, and a lost life only costs its time. The clock starts when the player first acts, and stands for
 * scenes and dialogue.
 */
@OnDemand
public final class LevelRace extends Attempt {
    private final Level level;

    /** That the room has begun, which every start must tell anew. */
    private final List<Event> opening;

    private int buttonsHeld;

    // Since the start line: all ticks, and those that were not held.
    private int ticksPlayed;
    private int ticksFree;

    /** Takes a session that has just been started. */
    public LevelRace(Session session) {
        super(session);
        level = world().level;
        opening = session.events().snapshot();
        opening.removeIf(event -> event.type != EventType.ROOM);
    }

    /** Makes the present the start line. Call it before the clock has started. */
    public void moveStartLine() {
        session.events().restore(opening);
        startLine = startLineOf(session);
        reset();
    }

    /** Goes to the start line of another attempt, whose session has the same origin. */
    public void lineUpWith(Attempt other) {
        startLine = other.startLine;
        restart();
    }

    @Override
    public void restart() {
        super.restart();
        reset();
    }

    @Override
    public void tick(Input input) {
        if (state != State.RUNNING) {
            return;
        }
        // A button that is still down from turning a page is no start.
        boolean acts = input.stickX() != 0 || input.stickZ() != 0 || (input.buttons() & ~buttonsHeld) != 0;
        buttonsHeld = input.buttons();
        if (isTimed()) {
            ticksFree++;
            ticks += ticks > 0 || acts ? 1 : 0;
        }
        ticksPlayed++;
        session.tick(input);
        judge();
        splits.follow(world(), ticks);
    }

    /** A fall is a minipause, and is timed. */
    @Override
    public boolean isTimed() {
        Hold hold = world().hold();
        return hold == null || hold == Hold.MINIPAUSE;
    }

    @Override
    public boolean isUntouched() {
        List<Replay.Call> calls = session.calls();
        for (int i = callsAtStart(); i < calls.size(); i++) {
            String name = calls.get(i).json().member("call").text;
            if (!name.equals("choose") && !name.equals("assist")) {
                return false;
            }
        }
        return session.ticks() == ticksAtStart() + ticksPlayed;
    }

    @Override
    public boolean wasMovedByScene() {
        return false;
    }

    @SuppressWarnings("ReferenceEquality") // A room that begins again has the very same level.
    private void judge() {
        if (world().level != level) {
            state = State.FAILED;
        } else if (world().progress.finished) {
            state = State.FINISHED;
            // A level that clears itself takes as long as it does.
            ticks = ticks > 0 ? ticks : Math.max(1, ticksFree);
        }
    }

    private void reset() {
        buttonsHeld = 0;
        ticksPlayed = 0;
        ticksFree = 0;
    }
}
