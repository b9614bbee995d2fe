package orbfall.core.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.model.Hold;
import orbfall.core.replay.Replay;
import orbfall.core.run.Adventure;
import orbfall.core.run.RunFile;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Player;
import orbfall.core.world.PlayerList;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** One game from its first tick. It records all that goes in, and can take that from a replay instead. */
public final class Session {
    /** How far back a rewind can go from the latest tick that has been played: ten seconds. */
    public static final int MOST_REWOUND = 600;

    final Adventure adventure;
    final Recording recording = new Recording();
    final ReplayFollower follower = new ReplayFollower();
    private final HostScripts scripts;
    private final ScriptLog scriptLog;
    private final History history;
    private final Level firstLevel;
    private final Run firstRun;
    private final Content content;
    private final List<String> warnings;

    /** One for each seat. It is reused, so that a tick allocates nothing. */
    private final List<Input> inputs = new ArrayList<>(Collections.nCopies(Player.MOST, Input.NONE));

    /** Sessions with the same origin are the same game, and can restore each other's snapshots. */
    private Object origin = this;

    Session(Level level, Run run, Content content, HostScripts scripts, Problems problems) {
        scripts.forbidInside("load a game");
        this.scripts = scripts;
        this.content = content;
        firstLevel = level;
        firstRun = run.copy();

        warnings = problems.warnings();
        scriptLog = new ScriptLog(scripts);
        adventure = new Adventure(level, run, content, scriptLog);
        history = new History(adventure, recording, scriptLog);
    }

    /**
     * Readies a game that is only watched: it calls none of the host's scripts, and a restore forgets what it could
     * rewind. All those of one replay can restore each other's snapshots. {@code content} is of the replay's edition.
     */
    public static Session detached(Replay replay, Content content) {
        Session session =
                new Session(replay.level(), replay.run().copy(), content, new HostScripts(), new Problems("replay"));
        session.follower.replay = replay;
        session.origin = replay;
        return session;
    }

    /** Fills the first room. Call it once this is the host's current session: scripts may call back in. */
    public Session start() {
        adventure.start();
        history.begin();
        follower.catchUp(this);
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

    /** How many it has played. */
    public int ticks() {
        return recording.ticks();
    }

    public boolean isReplaying() {
        return follower.replay != null;
    }

    /** How a replay went differently from its recording, or null if none has. */
    public @Nullable String divergence() {
        return follower.divergence;
    }

    /** Runs one tick, with input for the first player alone. */
    public void tick(Input live) {
        for (int seat = 0; seat < Player.MOST; seat++) {
            inputs.set(seat, seat == world().firstPlayer().seat ? live : Input.NONE);
        }
        tick(inputs);
    }

    /** Runs one tick. {@code live} is by seat, and may stop short. While a replay plays, its input stands in. */
    public void tick(List<Input> live) {
        Replay replay = follower.replay;
        for (int seat = 0; seat < Player.MOST; seat++) {
            boolean isGiven = seat < live.size() && world().players.inSeat(seat) != null;
            Input given = isGiven ? live.get(seat) : Input.NONE;
            inputs.set(seat, replay == null ? given : replay.tapes().after(recording.ticks(), seat));
        }
        recording.tapes.append(inputs);
        adventure.tick(inputs);
        history.noteTick();
        follower.catchUp(this);
    }

    /** Turns a host's list, which has one input for each player in their order, into one for each seat. */
    public List<Input> inputsBySeat(List<Input> ofPlayers) {
        PlayerList players = world().players;
        if (ofPlayers.size() != players.size()) {
            throw new IllegalArgumentException("inputs must have one for each player, which is " + players.size()
                    + ", but has " + ofPlayers.size());
        }
        List<Input> bySeat = new ArrayList<>(Collections.nCopies(Player.MOST, Input.NONE));
        for (int i = 0; i < players.size(); i++) {
            bySeat.set(players.get(i).seat, ofPlayers.get(i));
        }
        return bySeat;
    }

    /** Seats a player in the lowest free seat, and returns their id, or null if all are taken. */
    public @Nullable String join() {
        for (int seat = 0; seat < Player.MOST; seat++) {
            if (join(seat)) {
                return Player.IDS.get(seat);
            }
        }
        return null;
    }

    /** Seats a player, and says whether the seat was free. */
    public boolean join(int seat) {
        scripts.forbidInside("add a player");
        boolean isFree = world().players.inSeat(seat) == null;
        if (isFree) {
            call(Json.object().put("call", "join").put("id", Player.IDS.get(seat)));
        }
        return isFree;
    }

    /** Joins and leaves until just these seats are taken, as when the players of another session come to this one. */
    public void seat(List<Integer> seats) {
        seats.forEach(this::join);
        for (int seat : world().players.seats()) {
            if (!seats.contains(seat)) {
                leave(Player.IDS.get(seat));
            }
        }
    }

    /** Throws if nobody with that id is playing, or nobody else is. */
    public void leave(String id) {
        scripts.forbidInside("remove a player");
        call(Json.object().put("call", "leave").put("id", id));
    }

    /** Carries out a host's call, given as JSON, and returns the answer. */
    public Json call(Json call) {
        Supplier<Json> effect = HostCall.read(call, adventure);
        if (scripts.isRunning()) {
            // Part of the tick in hand, which will settle it. A replay runs the script again, so it is not recorded.
            scriptLog.note(call);
            return effect.get();
        }
        // A replay could no longer play out the same.
        follower.replay = null;
        return apply(call, effect);
    }

    public GameSnapshot snapshot() {
        scripts.forbidInside("take a snapshot");
        return new GameSnapshot(this, origin == this ? history.copy() : null);
    }

    /** Goes back, or forward, to a snapshot. The recording is cut to match. */
    public void restore(GameSnapshot snapshot) {
        scripts.forbidInside("restore a snapshot");
        if (snapshot.session.origin != origin) {
            throw new IllegalStateException("This snapshot is from another load, or another game.");
        }
        adventure.restore(snapshot.world);
        // A detached copy only shows what was played, and saves nothing.
        adventure.run.brawl.isPractice |= origin == this && world().level.isBrawl();
        adventure.events.restore(snapshot.events);
        recording.restore(snapshot.recording);
        if (snapshot.history == null) {
            history.begin();
        } else {
            history.restore(snapshot.history);
        }
        follower.replay = snapshot.replay;
        follower.divergence = snapshot.divergence;
    }

    /** A Brawl is scored, so it cannot be rewound. */
    public boolean allowsRewind() {
        return !world().level.isBrawl();
    }

    /** How many ticks {@link #rewind} could go back. */
    public int rewindReach() {
        return history.reach();
    }

    /** Goes back so many ticks, or as many as it can, and returns how many. The recording is cut to match. */
    public int rewind(int ticks) {
        scripts.forbidInside("rewind");
        if (ticks < 0) {
            throw new IllegalArgumentException("ticks must be 0 or more, but is " + ticks);
        } else if (!allowsRewind()) {
            throw new IllegalStateException("A Brawl cannot be rewound.");
        }
        int went = Math.min(ticks, history.reach());
        if (went > 0) {
            history.goBackTo(recording.ticks() - went);
        }
        return went;
    }

    /** The tick after which {@link #hold} or a host began the hold that is in force, or -1. No script will end that. */
    public int heldSince() {
        for (int i = recording.calls.size() - 1; i >= 0 && world().imposedHold != null; i--) {
            Replay.Call call = recording.calls.get(i);
            if (call.json().member("call").text.equals("hold")) {
                return call.json().member("kind").type == Json.Type.TEXT ? call.tick() : -1;
            }
        }
        return -1;
    }

    public void restartRoom() {
        scripts.forbidInside("restart the room");
        call(Json.object().put("call", "restart"));
    }

    public boolean canReturnToHub() {
        return adventure.canReturnToHub();
    }

    public void returnToHub() {
        scripts.forbidInside("leave the room");
        call(Json.object().put("call", "return_to_hub"));
    }

    /** Says which assists are on. A replay keeps to those that it recorded. */
    public void assist(boolean noDamage, boolean slowed) {
        assist(noDamage, slowed, /* rewinds= */ false);
    }

    /** The same, with rewind. While that is on a step back is quick, and a lost life does not stop one. */
    public void assist(boolean noDamage, boolean slowed, boolean rewinds) {
        Run run = adventure.run;
        if (!isReplaying() && (noDamage != run.unharmed || slowed != run.slowed || rewinds != run.rewinds)) {
            Json call = Json.object()
                    .put("call", "assist")
                    .put("noDamage", noDamage)
                    .put("slowed", slowed);
            call(rewinds ? call.put("rewind", true) : call);
        }
    }

    /** Answers the question that is showing, as a click on one of its choices does. */
    public void choose(int index) {
        call(Json.object().put("call", "choose").put("index", index));
    }

    public void hold(@Nullable Hold kind) {
        call(Json.object().put("call", "hold").putWord("kind", kind));
    }

    /** Takes in the orbs that other games have added to the record. */
    void adoptRecord(Set<Integer> record) {
        if (!adventure.run.orbsEver.containsAll(record)) {
            call(adoption("adopt", adventure.run).put("record", RunFile.ids(record)));
        }
    }

    /** Takes the place of another tab's copy of this run, without leaving the room. Says whether a player could tell. */
    boolean catchUpWith(Run other) {
        Run run = adventure.run;
        boolean isNoticeable = run.coins != other.coins
                || run.lives != other.lives
                || !run.orbs.containsAll(other.orbs)
                || !run.tools.containsAll(other.tools);
        call(adoption("catch_up", other));
        // A rewind must not undo what the other tab has done.
        history.begin();
        return isNoticeable;
    }

    /** Throws if the run is past what a replay can hold. */
    public String exportReplay() {
        return replayEndingIn(world().hash()).toText();
    }

    /** After a fault the last tick is half done, so this replay names no state to end in. */
    public String exportReplayOfFault() {
        return replayEndingIn("").toText();
    }

    /** The replay that is playing, or else the game so far. Later play leaves it as it is. */
    public Replay toReplay() {
        return follower.replay == null ? replayEndingIn(world().hash()) : follower.replay;
    }

    /** The calls of {@link #toReplay}, without the cost of making that. */
    public List<Replay.Call> calls() {
        return follower.replay == null ? recording.calls : follower.replay.calls();
    }

    private Replay replayEndingIn(String hash) {
        List<String> needed = List.copyOf(adventure.run.hostScripts);
        return new Replay(
                content.edition,
                content.rulesHash(),
                firstLevel,
                firstRun,
                recording.tapes.copy(),
                List.copyOf(recording.calls),
                needed,
                hash);
    }

    private static Json adoption(String name, Run run) {
        return Json.object().put("call", name).put("run", RunFile.write(run));
    }

    /** Makes a call between ticks, and records it. */
    Json apply(Json call, Supplier<Json> effect) {
        recording.calls.add(new Replay.Call(recording.ticks(), call));
        Json answer = effect.get();
        adventure.simulation().settle();
        history.noteCall();
        return answer;
    }
}
