package orbfall.core.world;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.model.Action;

/** The scripts that are yet to run: as this tick settles, or after a wait. */
public final class ScriptQueues {
    public final List<WaitingScript> waiting = new ArrayList<>();

    /** The names of the Lua scripts that have run out of steps here. */
    public final Set<String> overruns = new LinkedHashSet<>();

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

    /** The queues are empty between two ticks. */
    void walk(StateWalk walk) {
        walk.each(waiting, given -> {
            WaitingScript script = given == null ? new WaitingScript() : given;
            script.walk(walk);
            return script;
        });
        if (walk.hasAny(overruns)) {
            walk.constants(overruns);
        }
    }
}
