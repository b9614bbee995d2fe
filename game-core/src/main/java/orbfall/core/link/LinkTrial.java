package orbfall.core.link;

import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Attempt;
import orbfall.core.race.LevelRace;
import orbfall.core.race.Trial;
import orbfall.core.replay.Replay;
import org.jspecify.annotations.Nullable;

/** A player's attempts at what a link holds, beside its run's ghost or else their own best's. It stores nothing. */
@OnDemand
public final class LinkTrial implements Trial {
    /** Enough for whatever a level opens with to begin. */
    private static final int OPENING_TICKS = 3;

    private final Link link;
    private Attempt attempt;
    private boolean noDamage;
    private boolean slowed;

    /** The link's, once its run has been believed. */
    private @Nullable Ghost rival;

    /** The one that this attempt began beside. */
    private @Nullable Ghost ghost;

    /** The player's best before this attempt, with the assists that it has. 0 for none. */
    private int bestTicks;

    private int restTicks = REST_TICKS;
    private boolean hasBegun;
    private boolean counts;

    public LinkTrial(Link link) {
        this.link = link;
        attempt = link.kind == Link.Kind.COURSE
                ? link.newRace(/* noDamage= */ false, /* slowed= */ false)
                : openLevel(link);
    }

    /** From the next start on, the player has this ghost's start line and races it. */
    public void meet(Ghost ofLink) {
        rival = ofLink;
    }

    @Override
    public Attempt attempt() {
        return attempt;
    }

    @Override
    public @Nullable Attempt ghost() {
        return ghost == null ? null : ghost.attempt;
    }

    @Override
    public @Nullable Replay bestReplay() {
        return ghost == null ? null : ghost.run;
    }

    @Override
    public Trial retry(boolean hasNoDamage, boolean isSlowed) {
        boolean isNewBest = counts && (bestTicks == 0 || attempt.ticks() < bestTicks);
        boolean hasOtherAssists = noDamage != hasNoDamage || slowed != isSlowed;
        Ghost next = rival;
        if (next == null && !hasOtherAssists) {
            next = isNewBest ? new Ghost(attempt, attempt.session.toReplay(), link.kind) : ghost;
        }
        bestTicks = hasOtherAssists ? 0 : isNewBest ? attempt.ticks() : bestTicks;
        if (next != ghost || hasOtherAssists) {
            attempt = link.attemptBeside(next == null ? attempt : next.attempt, hasNoDamage, isSlowed);
        }
        ghost = next;
        noDamage = hasNoDamage;
        slowed = isSlowed;
        lineUp();
        return this;
    }

    @Override
    public boolean canGoOn(boolean hasNoDamage, boolean isSlowed) {
        boolean isRivalWaiting = rival != null && rival != ghost && !hasBegun;
        return noDamage == hasNoDamage && slowed == isSlowed && !isRivalWaiting;
    }

    /** A scene or a dialogue at the start line does not wait for input. */
    @Override
    public boolean tick(Input input) {
        if (restTicks > 0) {
            restTicks--;
            return false;
        } else if (attempt.state() != Attempt.State.RUNNING || (!hasBegun && attempt.isTimed() && input.isNone())) {
            return false;
        }
        hasBegun = true;
        attempt.tick(input);
        restTicks = attempt.wasMovedByScene() ? REST_TICKS : 0;
        if (ghost != null) {
            ghost.keepUpWith(attempt.ticks());
        }
        counts = attempt.state() == Attempt.State.FINISHED && attempt.isUntouched();
        return true;
    }

    @Override
    public int bestSplit() {
        return ghost == null ? 0 : attempt.splits().timeIn(ghost.splits);
    }

    @Override
    public boolean isReady() {
        return attempt.ticks() == 0 && restTicks == 0 && attempt.isTimed();
    }

    @Override
    public Json toJson() {
        return Json.object()
                .put("course", link.course())
                .put("ticks", attempt.ticks())
                .put("counts", counts)
                .put("timeToBeat", ghost == null ? 0 : ghost.ticks)
                .put("isAssisted", noDamage || slowed)
                .put("hasGhost", ghost != null)
                .put("isGhostBroken", false)
                .put("isGhostOfLink", ghost != null && ghost == rival)
                .put("ownBest", bestTicks);
    }

    private void lineUp() {
        attempt.restart();
        attempt.session.assist(noDamage, slowed);
        if (ghost != null) {
            ghost.restart();
        }
        restTicks = REST_TICKS;
        hasBegun = false;
        counts = false;
    }

    private static LevelRace openLevel(Link link) {
        LevelRace level = new LevelRace(link.newSession());
        for (int i = 0; i < OPENING_TICKS; i++) {
            level.tick(Input.NONE);
        }
        if (level.state() == Attempt.State.RUNNING) {
            level.moveStartLine();
        }
        level.restart();
        return level;
    }
}
