package orbfall.core.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tape;
import orbfall.core.run.Adventure;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** One game from its first tick. It records all that goes in, and can take that from a replay instead. */
public final class Session {
    private final Adventure adventure;
    private final HostScripts scripts;
    private final Level firstLevel;
    private final Realm realm;
    private final List<String> warnings;
    private final Tape tape = new Tape();
    private final List<Replay.Call> calls = new ArrayList<>();

    /** The replay that is playing, until it ends. */
    private @Nullable Replay replay;

    private boolean diverged;

    private Session(Level level, Realm realm, int seed, Content content, HostScripts scripts, Problems problems) {
        scripts.forbidInside("load a game");
        this.realm = realm;
        this.scripts = scripts;
        firstLevel = level;
        warnings = problems.warnings();
        Function<String, Level> rooms = id -> LevelReader.read(content.room(id), content, realm, new Problems(id));
        adventure = new Adventure(level, new Run(seed), rooms, scripts);
    }

    /** Readies a fresh run in a level, or throws what is wrong with it. {@code file} names it in messages. */
    public static Session ofLevel(
            String text, String file, int seed, Realm realm, Content content, HostScripts scripts) {
        Problems problems = new Problems(file);
        return new Session(LevelReader.read(text, content, realm, problems), realm, seed, content, scripts, problems);
    }

    /** Readies a game that follows a replay to its end, and takes live input from there. */
    public static Session ofReplay(String text, String file, Content content, HostScripts scripts) {
        Problems problems = new Problems(file);
        Replay replay = Replay.read(text, content, scripts::has, problems);
        Session session = new Session(replay.level(), replay.realm(), replay.seed(), content, scripts, problems);
        session.replay = replay;
        return session;
    }

    /** Fills the first room. Call it once this is the host's current session: scripts may call back in. */
    public Session start() {
        adventure.start();
        catchUp();
        return this;
    }

    public World world() {
        return adventure.world();
    }

    /** What has happened since the host last cleared it. */
    public Events events() {
        return adventure.events;
    }

    public List<String> warnings() {
        return warnings;
    }

    public boolean isReplaying() {
        return replay != null;
    }

    /** Whether a replay ended in another state than it was recorded in. */
    public boolean hasDiverged() {
        return diverged;
    }

    /** Runs one tick. While a replay plays, its input stands in for {@code live}. */
    public void tick(Input live) {
        Input input = replay == null ? live : replay.tape().after(tape.ticks());
        tape.append(input, 1);
        adventure.tick(input);
        catchUp();
    }

    /** Carries out a host's call, given as JSON, and returns the answer. */
    public Json call(Json call) {
        Supplier<Json> effect = HostCall.read(call, adventure);
        if (scripts.isRunning()) {
            // Part of the tick in hand, which will settle it. A replay runs the script again, so it is not recorded.
            return effect.get();
        }
        // A replay could no longer play out the same.
        replay = null;
        return apply(call, effect);
    }

    public void restartRoom() {
        scripts.forbidInside("restart the room");
        call(Json.object().put("call", "restart"));
    }

    public String exportReplay() {
        Run run = adventure.run;
        return new Replay(firstLevel, realm, run.seed, tape, calls, List.copyOf(run.hostScripts), world().hash())
                .toJson()
                .toString();
    }

    private Json apply(Json call, Supplier<Json> effect) {
        calls.add(new Replay.Call(tape.ticks(), call));
        Json answer = effect.get();
        adventure.simulation().settle();
        return answer;
    }

    /** Makes the replay's calls that are due, and ends the replay after its last tick. */
    private void catchUp() {
        Replay playing = replay;
        if (playing == null) {
            return;
        }
        List<Replay.Call> recorded = playing.calls();
        while (calls.size() < recorded.size() && recorded.get(calls.size()).tick() == tape.ticks()) {
            Json call = recorded.get(calls.size()).json();
            try {
                apply(call, HostCall.read(call, adventure));
            } catch (BadFileException e) {
                diverge("the replay has a call that cannot be made: " + e.getMessage());
                return;
            }
        }
        if (tape.ticks() == playing.tape().ticks()) {
            replay = null;
            if (!playing.endHash().isEmpty() && !playing.endHash().equals(world().hash())) {
                diverge("the replay ended in another state than the one it recorded");
            }
        }
    }

    private void diverge(String message) {
        replay = null;
        diverged = true;
        world().complain(message);
    }
}
