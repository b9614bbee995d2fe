package orbfall.core.level;

import java.util.List;
import orbfall.core.math.Box;
import orbfall.core.model.Action;
import org.jspecify.annotations.Nullable;

/**
 * Enemies that come together, once the wave before has ended.
 *
 * @param area where the player must set foot first, if anywhere
 * @param delay ticks to wait after that
 */
public record Wave(
        @Nullable Box area, int delay, List<Placement> entities, List<Action> onStart, List<Action> onClear) {}
