package orbfall.core.session;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.replay.Replay;
import orbfall.core.run.Adventure;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.core.world.WorldSnapshot;

/**
 * Takes a game back to any of its last ticks: it restores a keyframe, and plays the recording from there with nobody
 * told. Keyframes are rare unless the rewind assist is on, which needs a step back to fit in a frame.
 */
final class History {
    /** Ticks between keyframes while the assist is on, and in whatever has been played again. */
    private static final int SHORT_GAP = 20;

    /** Otherwise one is due after this long, and waits for a tick in which something spawns, which allocates anyway. */
    private static final int LONG_GAP = 30 * Simulation.TICKS_PER_SECOND;

    // It waits no longer than this, or in a crowd for this many ticks times entities. That bounds a rewind's work.
    private static final int LONGEST_GAP = 10 * LONG_GAP;
    private static final int MOST_ENTITY_TICKS = 10_000_000;

    /** The state after so many ticks, calls and runs of the host's scripts. */
    record Keyframe(int ticks, int calls, int scriptRuns, WorldSnapshot world) {}

    /** A history as it was, for a {@link GameSnapshot}. */
    record Copy(List<Keyframe> keyframes, int earliest, List<ScriptLog.Entry> scriptRuns, int scriptPosition) {}

    private final Adventure adventure;
    private final Recording recording;
    private final ScriptLog scripts;

    /** Oldest first. The first is at or before {@link #earliest}. */
    private final List<Keyframe> keyframes = new ArrayList<>();

    /** The tick that it can go back to. */
    private int earliest;

    /** The world as last seen. A room that begins has another. */
    private World room;

    History(Adventure adventure, Recording recording, ScriptLog scripts) {
        this.adventure = adventure;
        this.recording = recording;
        this.scripts = scripts;
        room = adventure.world();
    }

    /** How many ticks it can go back. */
    int reach() {
        return recording.ticks() - earliest;
    }

    /** Makes the present the earliest moment that it can go back to. */
    void begin() {
        keyframes.clear();
        earliest = recording.ticks();
        addKeyframe(earliest, recording.calls.size());
    }

    void noteCall() {
        if (adventure.world() != room) {
            begin();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A room that begins again has the very same level.
    void noteTick() {
        int ticks = recording.ticks();
        earliest = Math.max(earliest, ticks - Session.MOST_REWOUND);
        World world = adventure.world();
        // The assist is there to undo a death, and a player may need longer to think of it than to die.
        boolean isRetry = world.run.rewinds && room.progress.isLifeLost && world.level == room.level;
        if (world != room && !isRetry) {
            begin();
        } else if (world != room || isKeyframeDue(ticks - lastKeyframe().ticks)) {
            addKeyframe(ticks, recording.calls.size());
        }
    }

    private boolean isKeyframeDue(int gap) {
        if (adventure.run.rewinds) {
            return gap >= SHORT_GAP;
        }
        for (int i = 0; gap >= LONG_GAP && i < adventure.events.size(); i++) {
            if (adventure.events.get(i).type == EventType.SPAWNED) {
                return true;
            }
        }
        return gap >= LONGEST_GAP || gap * adventure.world().entities.size() >= MOST_ENTITY_TICKS;
    }

    /** Goes back to the last moment of a tick within reach, which is after the calls that followed it. */
    void goBackTo(int target) {
        while (lastKeyframe().ticks > target) {
            keyframes.remove(keyframes.size() - 1);
        }
        Keyframe start = lastKeyframe();
        List<Event> untold = adventure.events.snapshot();
        adventure.restore(start.world);
        scripts.repeatFrom(start.scriptRuns, this::make);
        int calls = repeatCalls(start.calls, start.ticks);
        List<Input> inputs = new ArrayList<>();
        for (int tick = start.ticks + 1; tick <= target; tick++) {
            adventure.events.clear();
            inputs.clear();
            for (int seat = 0; seat < Player.MOST; seat++) {
                inputs.add(recording.tapes.after(tick - 1, seat));
            }
            adventure.tick(inputs);
            calls = repeatCalls(calls, tick);
            if (tick >= earliest && tick - lastKeyframe().ticks >= SHORT_GAP) {
                addKeyframe(tick, calls);
            }
        }
        scripts.resume();
        recording.cut(target, calls);
        room = adventure.world();
        untold.removeIf(event -> event.tick > adventure.run.tick);
        adventure.events.restore(untold);
    }

    Copy copy() {
        return new Copy(List.copyOf(keyframes), earliest, scripts.copy(), scripts.position());
    }

    /** Call once the world has been restored. */
    void restore(Copy copy) {
        keyframes.clear();
        keyframes.addAll(copy.keyframes);
        earliest = copy.earliest;
        scripts.restore(copy.scriptRuns, copy.scriptPosition);
        room = adventure.world();
    }

    /** Makes the calls that followed a tick, from the one at an index, and returns the index after them. */
    private int repeatCalls(int first, int tick) {
        List<Replay.Call> calls = recording.calls;
        int next = first;
        while (next < calls.size() && calls.get(next).tick() == tick) {
            make(calls.get(next++).json());
            adventure.simulation().settle();
        }
        return next;
    }

    /** The host had its answer the first time. */
    private void make(Json call) {
        Json unused = HostCall.read(call, adventure).get();
    }

    private Keyframe lastKeyframe() {
        return keyframes.get(keyframes.size() - 1);
    }

    private void addKeyframe(int ticks, int calls) {
        room = adventure.world();
        keyframes.add(new Keyframe(ticks, calls, scripts.position(), new WorldSnapshot(room)));
        while (keyframes.size() > 1 && keyframes.get(1).ticks <= earliest) {
            keyframes.remove(0);
        }
        scripts.forgetBefore(keyframes.get(0).scriptRuns);
    }
}
