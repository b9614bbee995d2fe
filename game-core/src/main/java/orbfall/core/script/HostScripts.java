package orbfall.core.script;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.world.Derived;
import org.jspecify.annotations.Nullable;

/** The functions that a host has defined for levels to call. They outlast any one game. */
public final class HostScripts implements ScriptHost {
    private final Map<String, Consumer<Json>> functions = new LinkedHashMap<>();

    @Derived
    private boolean running;

    /** {@code function} gets the script's context, and may throw to report a failure. */
    public void define(String name, Consumer<Json> function) {
        functions.put(name, function);
    }

    public boolean has(String name) {
        return functions.containsKey(name);
    }

    /** Whether one of them is running now, in the middle of a tick. */
    public boolean isRunning() {
        return running;
    }

    /** Throws unless the game is between ticks. */
    public void forbidInside(String what) {
        if (running) {
            throw new IllegalStateException("A script cannot " + what + ": it runs in the middle of a tick.");
        }
    }

    @Override
    public @Nullable String run(String name, Json context) {
        Consumer<Json> function = functions.get(name);
        if (function == null) {
            return "no script named " + Words.quote(name) + " has been defined";
        }
        running = true;
        try {
            function.accept(context);
            return null;
        } catch (RuntimeException e) {
            return "the script " + Words.quote(name) + " failed: " + e.getMessage();
        } finally {
            running = false;
        }
    }
}
