package orbfall.core.session;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.model.Catalog;
import orbfall.core.replay.HostCall;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tape;
import orbfall.core.run.Adventure;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** One game from its first tick. It records all that goes in, and can take that from a replay instead. */
public final class Session {
    /** Where a new game begins. */
    public static final String FIRST_ROOM = "island-landing";

    private final Adventure adventure;
    private final Level firstLevel;
    private final Realm realm;
    private final List<String> warnings;
    private final Tape tape = new Tape();
    private final List<HostCall> calls = new ArrayList<>();

    /** The replay that is playing, until it ends. */
    private @Nullable Replay replay;

    private boolean diverged;

    private Session(Level level, Realm realm, int seed, Problems problems) {
        adventure = new Adventure(level, new Run(seed));
        firstLevel = level;
        this.realm = realm;
        warnings = problems.warnings();
    }

    /** Starts a fresh run in a level, or throws what is wrong with it. {@code file} names it in messages. */
    public static Session ofLevel(String text, String file, Catalog builtIn, int seed, Realm realm) {
        Problems problems = new Problems(file);
        return new Session(LevelReader.read(text, builtIn, realm, problems), realm, seed, problems);
    }

    /** Starts a game that follows a replay to its end, and takes live input from there. */
    public static Session ofReplay(String text, String file, Catalog builtIn) {
        Problems problems = new Problems(file);
        Replay replay = Replay.read(text, builtIn, problems);
        Session session = new Session(replay.level(), replay.realm(), replay.seed(), problems);
        session.replay = replay;
        session.catchUp(replay);
        return session;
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
        Replay playing = replay;
        Input input = playing == null ? live : playing.tape().after(tape.ticks());
        tape.append(input, 1);
        adventure.tick(input);
        if (playing != null) {
            catchUp(playing);
        }
    }

    /** Carries out a host's call, given as JSON. That ends any replay, which could no longer play out the same. */
    public void call(Json call) {
        Problems problems = new Problems("call");
        HostCall parsed = HostCall.read(Field.root(call, problems), tape.ticks());
        problems.throwErrors();
        replay = null;
        apply(parsed);
    }

    public void restartRoom() {
        call(Json.object().put("call", "restart"));
    }

    public String exportReplay() {
        Replay recording = new Replay(firstLevel, realm, adventure.run.seed, tape, calls, world().hash());
        return recording.toJson().toString();
    }

    private void apply(HostCall call) {
        calls.add(call);
        call.effect().accept(adventure);
    }

    /** Makes the replay's calls that are due, and ends the replay after its last tick. */
    private void catchUp(Replay playing) {
        List<HostCall> recorded = playing.calls();
        while (calls.size() < recorded.size() && recorded.get(calls.size()).tick() == tape.ticks()) {
            apply(recorded.get(calls.size()));
        }
        if (tape.ticks() == playing.tape().ticks()) {
            replay = null;
            diverged = !playing.endHash().isEmpty() && !playing.endHash().equals(world().hash());
            if (diverged) {
                world().emit(EventType.ERROR).name = "the replay ended in another state than the one it recorded";
            }
        }
    }
}
