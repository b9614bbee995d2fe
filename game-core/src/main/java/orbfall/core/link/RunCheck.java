package orbfall.core.link;

import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Attempt;
import orbfall.core.race.LevelRace;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** Plays the run in a link through, a step at a time, in a game of its own. Nothing that the run claims is believed. */
@OnDemand
public final class RunCheck {
    /** A run that goes on for longer than this after its finish is not followed to the state that it recorded. */
    private static final int LONGEST_TAIL = 10 * Simulation.TICKS_PER_SECOND;

    private final Link link;
    private final Replay run;
    private final Session session;
    private final RunFeed feed;

    /** Null unless the link is of a race. */
    private final @Nullable Attempt attempt;

    private Verdict verdict;
    private boolean hasPlayerActed;
    private boolean isAssisted;

    /** The run's time, once it has finished. */
    private int ticks;

    private int mostPlayers = 1;

    public RunCheck(Link link, Replay run) {
        this.link = link;
        this.run = run;
        attempt = switch (link.kind) {
            case COURSE -> link.newRace(beginsWithAssist("noDamage"), beginsWithAssist("slowed"));
            case LEVEL -> new LevelRace(link.newSession());
            case BRAWL, GAME -> null;
        };
        session = attempt == null ? link.newSession() : attempt.session;
        feed = new RunFeed(run, link.kind, session, attempt == null ? 0 : attempt.callsAtStart());
        verdict = link.hasFairStart(run) ? Verdict.CHECKING : Verdict.HELPED;
    }

    public Verdict verdict() {
        return verdict;
    }

    /** Makes one call or plays one tick. Call it while the verdict is {@link Verdict#CHECKING}. */
    public void step() {
        Json call = feed.dueCall();
        boolean hasFailed = attempt != null && attempt.state() == Attempt.State.FAILED;
        if (hasFailed || (hasFinished() && feed.ticksLeft() > LONGEST_TAIL)) {
            verdict = verdictOnResult();
        } else if (call != null) {
            make(call);
        } else if (feed.ticksLeft() > 0) {
            tick(feed.inputs());
        } else if (run.endHash().isEmpty()
                || run.endHash().equals(session.world().hash())) {
            verdict = verdictOnResult();
        } else {
            verdict = run.scripts().isEmpty() ? Verdict.ALTERED : Verdict.HELPED;
        }
        session.events().clear();
    }

    /** The run's ghost, if it is of a race and has been believed. */
    public @Nullable Ghost ghost() {
        return attempt != null && isBelieved() ? new Ghost(attempt, run, link.kind) : null;
    }

    /** A Brawl's, or 0 until it has been believed. */
    public int score() {
        return isBelieved() ? session.world().run.score : 0;
    }

    /** As {@code RunFacts} in {@code static/links/link-status.d.ts} describes it. */
    public Json toJson() {
        Json json = Json.object()
                .putWord("verdict", verdict)
                .put(
                        "progress",
                        (double) session.ticks() / Math.max(1, run.tapes().ticks()));
        return !isBelieved()
                ? json
                : json.put("ticks", ticks)
                        .put("ticksAtStart", attempt == null ? 0 : attempt.ticksAtStart())
                        .put("score", score())
                        .put("waves", session.world().run.brawlWaves)
                        .put("players", mostPlayers);
    }

    private void make(Json call) {
        if (call.member("call").text.equals("choose") || isAssist(call, "noDamage") || isAssist(call, "slowed")) {
            notePlayerActing();
        }
        try {
            if (!feed.make(call)) {
                verdict = hasFinished() ? verdictOnResult() : Verdict.HELPED;
            }
        } catch (BadFileException e) {
            verdict = Verdict.ALTERED;
        }
    }

    private void tick(List<Input> inputs) {
        if (hasFinished()) {
            session.tick(inputs);
            return;
        }
        Run played = session.world().run;
        isAssisted |= played.unharmed || played.slowed;
        mostPlayers = Math.max(mostPlayers, session.world().players.size());
        if (attempt == null) {
            session.tick(inputs);
            boolean hasEnded = link.kind == Link.Kind.GAME && session.world().progress.ending != null;
            ticks = hasEnded ? Math.max(1, played.playedTicks) : 0;
            return;
        }
        if (!inputs.get(0).isNone()) {
            notePlayerActing();
        }
        attempt.tick(inputs.get(0));
        ticks = attempt.state() == Attempt.State.FINISHED ? attempt.ticks() : 0;
    }

    /** A level goes on while its maker stands, so whoever races them begins from the moment that they first acted. */
    private void notePlayerActing() {
        if (!hasPlayerActed && !hasFinished() && !feed.isMapOpen() && attempt instanceof LevelRace level) {
            level.moveStartLine();
        }
        hasPlayerActed = true;
    }

    private Verdict verdictOnResult() {
        if (link.kind == Link.Kind.BRAWL) {
            return session.world().run.isScoreAssisted ? Verdict.ASSISTED : Verdict.CLEAN;
        } else if (!hasFinished()) {
            return Verdict.UNFINISHED;
        }
        return isAssisted ? Verdict.ASSISTED : Verdict.CLEAN;
    }

    private boolean hasFinished() {
        return ticks > 0;
    }

    private boolean isBelieved() {
        return verdict == Verdict.CLEAN || verdict == Verdict.ASSISTED;
    }

    private boolean beginsWithAssist(String assist) {
        List<Replay.Call> calls = run.calls();
        return !calls.isEmpty()
                && calls.get(0).tick() == 0
                && isAssist(calls.get(0).json(), assist);
    }

    private static boolean isAssist(Json call, String assist) {
        return call.member("call").text.equals("assist")
                && call.member(assist).text.equals("true");
    }
}
