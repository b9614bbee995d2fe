package orbfall.core.level;

import java.util.List;
import orbfall.core.math.Box;
import orbfall.core.model.Action;
import org.jspecify.annotations.Nullable;

/**
 * A script that waits until all that it names is so.
 *
 * @param area where the player must be, if anywhere
 * @param flag what must be set, or empty
 * @param defeated the entities that must be killed or be corpses
 * @param repeat whether it runs again each time that becomes so anew
 */
public record Trigger(@Nullable Box area, String flag, List<String> defeated, boolean repeat, List<Action> script) {}
