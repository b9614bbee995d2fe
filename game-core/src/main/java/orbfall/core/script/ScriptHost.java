package orbfall.core.script;

import orbfall.core.json.Json;
import org.jspecify.annotations.Nullable;

/** Runs the functions that a level calls and the game does not have itself. */
public interface ScriptHost {
    /** Returns what went wrong, or null. */
    @Nullable
    String run(String name, Json context);
}
