package orbfall.core.script;

import orbfall.core.event.EventType;
import orbfall.core.json.Words;
import orbfall.core.world.World;

/** Ends a run. */
public final class RunEnd {
    private RunEnd() {}

    /** With the ending that is named, or else with the one that has been earned. The first call in a visit stands. */
    public static void reach(World world, String named) {
        if (world.progress.ending != null) {
            return;
        }
        String ending = Words.find(named, world.story().endingIds);
        if (ending == null) {
            if (!named.isEmpty()) {
                world.complain(Words.unknown("ending", named, world.story().endingIds));
            }
            ending = new Conditions(world, new Targets(world), world.random).earnedEnding();
        }
        world.progress.ending = ending;
        world.emit(EventType.ENDING, world.firstPlayer().entity).ending = ending;
    }
}
