package orbfall.core.replay;

import java.util.function.Consumer;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.run.Adventure;

/**
 * Something that the host did to the game between two ticks. Live calls and replayed ones take the same path.
 *
 * @param tick the number of ticks that had run
 * @param source the call as JSON, which a replay stores
 */
public record HostCall(int tick, Json source, Consumer<Adventure> effect) {
    private enum Name {
        RESTART
    }

    public static HostCall read(Field call, int tick) {
        Consumer<Adventure> effect = switch (call.require("call").choice(Name.values(), Name.RESTART)) {
            case RESTART -> Adventure::restartRoom;
        };
        call.warnUnknown();
        return new HostCall(tick, call.json().put("tick", tick), effect);
    }
}
