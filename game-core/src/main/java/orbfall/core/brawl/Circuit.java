package orbfall.core.brawl;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.BrawlSpec;
import orbfall.core.level.Exit;
import orbfall.core.level.Level;
import orbfall.core.loading.OnDemand;
import orbfall.core.math.Hasher;
import orbfall.core.math.Rng;
import orbfall.core.world.Run;

/** The way from arena to arena. Like the waves and the offers of boons, it follows from the seed alone. */
public final class Circuit {
    // Each use of the seed has numbers of its own. Those of a wave go by its number, from 1 up.
    static final int BOON_STREAM = 0;
    private static final int FIRST_ROUTE_STREAM = -1;

    private Circuit() {}

    /** Notes that an arena is behind the run, and returns the id of the room that its exit leads to. */
    @OnDemand
    public static String leave(Level level, Exit exit, Run run) {
        List<String> route = run.brawl.route;
        route.add(level.id());
        run.brawl.arenaWaves = 0;
        run.brawl.endWave();
        run.setFlag(BrawlSpec.MOVES_ON, false);

        List<String> rooms = new ArrayList<>(List.of(exit.to()));
        rooms.addAll(level.arena() == null ? List.of() : level.arena().nextRooms());
        List<String> due = leastVisited(rooms, route);
        return due.get(random(run, FIRST_ROUTE_STREAM - route.size()).below(due.size()));
    }

    /** Takes away the boons, and whatever the arenas' scripts have noted, for a fresh start. */
    @OnDemand
    public static void forget(Run run) {
        run.gifts.clear();
        run.flags.clear();
        run.variables.clear();
    }

    /** Numbers that nothing in the play can have changed. */
    static Rng random(Run run, int stream) {
        return new Rng(new Hasher().add(run.seed).add(stream).value());
    }

    private static List<String> leastVisited(List<String> rooms, List<String> route) {
        List<String> least = new ArrayList<>();
        int fewest = Integer.MAX_VALUE;
        for (String room : rooms) {
            int visits = 0;
            for (String visited : route) {
                visits += visited.equals(room) ? 1 : 0;
            }
            if (visits < fewest) {
                fewest = visits;
                least.clear();
            }
            if (visits == fewest) {
                least.add(room);
            }
        }
        return least;
    }
}
