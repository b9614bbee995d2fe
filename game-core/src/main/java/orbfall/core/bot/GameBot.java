package orbfall.core.bot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.check.RoomGraph;
import orbfall.core.input.Input;
import orbfall.core.level.Exit;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Plays a game from room to room. It leaves each for the room that it has been in least, and so explores them all. */
public final class GameBot {
    /** For an exit whose flag the room could set. That may wait on a boss's last moments, or on a trigger by the door. */
    private static final int TICKS_AT_A_SHUT_EXIT = 600;

    private final Bot bot;
    private final BotTeam team;
    private final RoomGraph graph;

    /** By {@link #place}. A retry is no visit. */
    private final Map<String, Integer> visits = new LinkedHashMap<>();

    private String place = "";
    private int ticksSinceNewRoom;

    // Of the try that is under way.
    private @Nullable World world;
    private @Nullable Exit heading;
    private int ticksLeaving;

    public GameBot(BotType type, int seed, RoomGraph graph) {
        this.graph = graph;
        bot = new Bot(type, seed).toward(exit -> false);
        team = new BotTeam(bot);
    }

    /** The input for the next tick, by seat. */
    public List<Input> next(World now) {
        if (now != world) {
            begin(now);
        }
        ticksSinceNewRoom++;
        List<Input> inputs = team.next(now);
        if (ticksLeaving > 0 || bot.hasNoStepLeft()) {
            leave(now);
        }
        return inputs;
    }

    /** Since it came to a room that it had not been in. */
    public int ticksSinceNewRoom() {
        return ticksSinceNewRoom;
    }

    /** Says which step it is on, and where it stands. */
    public String describeProgress(World now) {
        boolean isShutIn = ticksLeaving > 0 && heading == null;
        return bot.describeProgress(now) + (isShutIn ? ", with no exit open" : "");
    }

    private void begin(World now) {
        world = now;
        heading = null;
        ticksLeaving = 0;
        String entered = place(now.level.id(), now.level.realm());
        if (!entered.equals(place)) {
            place = entered;
            if (visits.merge(entered, 1, Integer::sum) == 1) {
                ticksSinceNewRoom = 0;
            }
        }
    }

    /** It chooses afresh on each tick, as exits may open and shut on the way. */
    @SuppressWarnings("ReferenceEquality") // An exit is one of its room's.
    private void leave(World now) {
        ticksLeaving += ticksLeaving == 0 || now.hold() == null ? 1 : 0;
        Exit best = null;
        for (Exit exit : now.level.exits()) {
            if (mayOpen(now, exit) && (best == null || visitsBeyond(now, exit) <= visitsBeyond(now, best))) {
                best = exit;
            }
        }
        if (best != null && best != heading) {
            bot.headFor(best);
        }
        heading = best;
    }

    private boolean mayOpen(World now, Exit exit) {
        return now.run.isOpen(exit)
                || (ticksLeaving < TICKS_AT_A_SHUT_EXIT
                        && now.run.canPay(exit)
                        && graph.canSet(now.level.id(), exit.flag()));
    }

    private int visitsBeyond(World now, Exit exit) {
        return visits.getOrDefault(place(exit.to(), exit.realm().isEmpty() ? now.level.realm() : exit.realm()), 0);
    }

    private static String place(String room, String realm) {
        return room + "@" + realm;
    }
}
