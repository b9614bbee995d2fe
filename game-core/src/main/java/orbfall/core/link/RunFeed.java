package orbfall.core.link;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Hold;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Hands a stranger's run to a session: its input, and of its calls only those that a player's own menus make. */
@OnDemand
final class RunFeed {
    private final Replay run;
    private final Session session;
    private final List<String> fairCalls;
    private final List<Input> inputs = new ArrayList<>();
    private int nextCall;

    /** The world that the map is holding, if it is open. */
    private @Nullable World heldForMap;

    /** The session has played the run as far as it has come, with so many of its calls. */
    RunFeed(Replay run, Link.Kind kind, Session session, int callsMade) {
        this.run = run;
        this.session = session;
        fairCalls = fairCallsIn(kind);
        nextCall = callsMade;
    }

    int ticksLeft() {
        return run.tapes().ticks() - session.ticks();
    }

    /** The call that comes before the next tick, if one does. */
    @Nullable
    Json dueCall() {
        boolean isDue =
                nextCall < run.calls().size() && run.calls().get(nextCall).tick() <= session.ticks();
        return isDue ? run.calls().get(nextCall).json() : null;
    }

    /** Makes the call that is due, and says whether a player could have. Throws if it is malformed. */
    boolean make(Json call) {
        nextCall++;
        String name = call.member("call").text;
        if (!fairCalls.contains(name)) {
            return false;
        }
        World world = session.world();
        Hold before = world.imposedHold;
        session.call(call);
        if (!name.equals("hold")) {
            return true;
        }
        // The map holds only a game that nothing else is holding, and ends only its own hold.
        boolean opensMap = before == null && world.imposedHold == Hold.PAUSE;
        boolean closesMap = world.imposedHold == null && (before == null || heldForMap == world);
        heldForMap = opensMap ? world : null;
        return opensMap || closesMap;
    }

    boolean isMapOpen() {
        return heldForMap == session.world();
    }

    /** For the next tick, by seat. */
    List<Input> inputs() {
        inputs.clear();
        for (int seat = 0; seat < Player.MOST; seat++) {
            inputs.add(run.tapes().after(session.ticks(), seat));
        }
        return inputs;
    }

    private static List<String> fairCallsIn(Link.Kind kind) {
        return switch (kind) {
            case COURSE -> List.of();
            case LEVEL -> List.of("choose", "assist", "hold", "restart");
            case BRAWL -> List.of("choose", "assist", "hold", "restart", "join", "leave");
            case GAME -> List.of("choose", "assist", "hold", "restart", "join", "leave", "return_to_hub");
        };
    }
}
