package orbfall.core.link;

import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Attempt;
import orbfall.core.race.Splits;
import orbfall.core.replay.Replay;

/** A run that is known to finish, played again beside the player's. */
@OnDemand
public final class Ghost {
    /** It hurries through whatever was not timed, but by no more than this in a tick, so that no frame is held up. */
    private static final int MOST_STEPS = 30;

    final Attempt attempt;
    final Replay run;

    /** The run's time. */
    final int ticks;

    final Splits splits;

    private final Link.Kind kind;
    private RunFeed feed;

    /** Takes over the attempt that has just finished the run. */
    Ghost(Attempt attempt, Replay run, Link.Kind kind) {
        this.attempt = attempt;
        this.run = run;
        this.kind = kind;
        ticks = attempt.ticks();
        splits = attempt.splits();
        feed = newFeed();
    }

    void restart() {
        attempt.restart();
        feed = newFeed();
    }

    /** Plays on until its clock shows the same as the player's. */
    void keepUpWith(int timedTicks) {
        for (int steps = 0; steps < MOST_STEPS && isBehind(timedTicks); steps++) {
            attempt.session.events().clear();
            Json call = feed.dueCall();
            if (call == null) {
                attempt.tick(feed.inputs().get(0));
            } else {
                feed.make(call);
            }
        }
    }

    private boolean isBehind(int timedTicks) {
        return attempt.state() == Attempt.State.RUNNING && (attempt.ticks() < timedTicks || !attempt.isTimed());
    }

    private RunFeed newFeed() {
        return new RunFeed(run, kind, attempt.session, attempt.callsAtStart());
    }
}
