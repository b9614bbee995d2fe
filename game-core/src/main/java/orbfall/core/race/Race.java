package orbfall.core.race;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Content;
import orbfall.core.level.Placement;
import orbfall.core.loading.OnDemand;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;
import orbfall.core.sim.Simulation;
import orbfall.core.world.World;
import org.joml.Vector3d;

/**
 * An attempt at a course. Scenes and dialogue pass between two of its ticks, and are not timed. It fails if the player
 * loses a life, or leaves without the room's orb.
 */
@OnDemand
public final class Race extends Attempt {
    /** An hour, after which an attempt has failed. */
    static final int MOST_TICKS = 3600 * Simulation.TICKS_PER_SECOND;

    /** Far longer than any scene of the built-in rooms. */
    private static final int MOST_SKIPPED = 120 * Simulation.TICKS_PER_SECOND;

    /** In tiles: how far a scene may move the player without it mattering. */
    private static final double NUDGE = 0.5;

    private static final int USE = Input.NONE.with(Button.USE).buttons();

    private final boolean endsAtOrb;
    private final Vector3d beforeScene = new Vector3d();
    private int restoresAtStart;
    private boolean wasMovedByScene;

    private Race(Session session) {
        super(session);
        endsAtOrb = hasTrueOrb(session.world());
        // The first tick sets off whatever the room opens with.
        session.tick(Input.NONE);
        skipStory(Input.NONE);
        startLine = startLineOf(session);
    }

    /** An attempt that stands on the start line. */
    public static Race start(Course course, Content content, boolean noDamage, boolean slowed) {
        Session session = course.start(content);
        session.assist(noDamage, slowed);
        return new Race(session);
    }

    /** An attempt that follows the replay of another, whatever input it is given. */
    public static Race ofReplay(Replay replay, Content content) {
        return new Race(Session.detached(replay, content).start());
    }

    @Override
    public void restart() {
        super.restart();
        restoresAtStart = world().restores;
    }

    @Override
    public boolean isUntouched() {
        return world().restores == restoresAtStart && session.calls().size() == callsAtStart();
    }

    @Override
    public boolean isTimed() {
        return true;
    }

    @Override
    public boolean wasMovedByScene() {
        return wasMovedByScene;
    }

    @Override
    public void tick(Input input) {
        if (state == State.RUNNING) {
            ticks++;
            session.tick(input);
            judge();
            skipStory(input);
            splits.follow(world(), ticks);
        }
    }

    /** Nobody hears of what happens in the ticks that are skipped. */
    private void skipStory(Input held) {
        wasMovedByScene = false;
        if (!isInStory()) {
            return;
        }
        List<Event> timedEvents = session.events().snapshot();
        beforeScene.set(world().firstPlayer().entity.position());
        for (int skipped = 0; skipped < MOST_SKIPPED && isInStory(); skipped++) {
            // Turns the pages. Whatever else is held stays held, so that it is no new press afterward.
            boolean pressesUse = world().dialogue.open && skipped % 2 == 1;
            Input released = new Input(held.stickX(), held.stickZ(), held.buttons() & ~USE);
            session.events().clear();
            session.tick(pressesUse ? released.with(Button.USE) : released);
            judge();
        }
        session.events().restore(timedEvents);
        wasMovedByScene = beforeScene.distance(world().firstPlayer().entity.position()) > NUDGE;
    }

    private boolean isInStory() {
        return state == State.RUNNING && (world().staging.isScene || world().dialogue.open);
    }

    private void judge() {
        World world = world();
        boolean hasOrb = world.run.orbs.size() > world.run.falseOrbs.size();
        if (endsAtOrb ? hasOrb : world.progress.finished) {
            state = State.FINISHED;
        } else if (world.progress.finished || world.progress.closing > 0 || ticks >= MOST_TICKS) {
            state = State.FAILED;
        }
    }

    private static boolean hasTrueOrb(World world) {
        for (Placement placement : world.level.entities()) {
            if (placement.model().loot().trueOrb()) {
                return true;
            }
        }
        return false;
    }
}
