package orbfall.core.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.Json;
import orbfall.core.script.HostScripts;
import orbfall.core.script.ScriptHost;
import org.jspecify.annotations.Nullable;

/** Notes what the host's scripts do to a game, so that ticks can be played again without running a script twice. */
final class ScriptLog implements ScriptHost {
    /**
     * One run of one script.
     *
     * @param number how many came before it in this game
     * @param calls those that it made to the game
     */
    record Entry(int number, List<Json> calls, @Nullable String failure) {}

    private final HostScripts scripts;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Json> callsInHand = new ArrayList<>();

    /** The number of the next run. */
    private int position;

    /** What makes the noted calls again, while ticks are being played again. */
    private @Nullable Consumer<Json> repeater;

    ScriptLog(HostScripts scripts) {
        this.scripts = scripts;
    }

    @Override
    public @Nullable String run(String name, Json context) {
        if (repeater != null) {
            Entry entry = entries.get(position++ - entries.get(0).number);
            entry.calls.forEach(requireNonNull(repeater));
            return entry.failure;
        }
        callsInHand.clear();
        String failure = scripts.run(name, context);
        entries.add(new Entry(position++, List.copyOf(callsInHand), failure));
        return failure;
    }

    /** Call when the script that is running calls the game. */
    void note(Json call) {
        callsInHand.add(call);
    }

    int position() {
        return position;
    }

    /** Until {@link #resume}, the notes from a position on stand in for the scripts. */
    void repeatFrom(int start, Consumer<Json> makeCall) {
        position = start;
        repeater = makeCall;
    }

    /** Goes back to the scripts themselves, and forgets the notes that were not repeated. */
    void resume() {
        repeater = null;
        entries.removeIf(entry -> entry.number >= position);
    }

    void forgetBefore(int start) {
        entries.removeIf(entry -> entry.number < start);
    }

    List<Entry> copy() {
        return List.copyOf(entries);
    }

    void restore(List<Entry> copy, int newPosition) {
        entries.clear();
        entries.addAll(copy);
        position = newPosition;
    }
}
