package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.Action;

/** The scripts that are yet to run: as this tick settles, or after a wait. */
public final class ScriptQueues {
    public final List<WaitingScript> waiting = new ArrayList<>();

    /** Those whose wait has just ended. */
    @Derived
    public final WorkQueue<WaitingScript> woken = new WorkQueue<>();

    @Derived
    public final WorkQueue<Blow> blows = new WorkQueue<>();

    // Entities' scripts, and whose they are.
    @Derived
    public final WorkQueue<List<Action>> cued = new WorkQueue<>();

    @Derived
    public final WorkQueue<Entity> cuedOwners = new WorkQueue<>();

    /** Scripts that belong to no entity. */
    @Derived
    public final WorkQueue<List<Action>> ofRoom = new WorkQueue<>();

    /** All but {@link #waiting} are empty between two ticks. */
    void walk(StateWalk walk) {
        walk.each(waiting, given -> {
            WaitingScript script = given == null ? new WaitingScript() : given;
            script.walk(walk);
            return script;
        });
    }
}
