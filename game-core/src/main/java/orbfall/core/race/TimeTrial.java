package orbfall.core.race;

import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.level.Content;
import orbfall.core.loading.OnDemand;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tape;
import orbfall.core.save.RaceRecord;
import orbfall.core.save.SaveStore;
import org.jspecify.annotations.Nullable;

/** A player's attempts at one course, each beside the ghost of their best. It keeps the best times. */
@OnDemand
public final class TimeTrial implements Trial {
    public final Course course;
    public final Race race;

    private final Content content;
    private final SaveStore store;
    private final boolean noDamage;
    private final boolean slowed;

    /** The attempt's, without the ticks that are not timed. */
    private Tape inputs = new Tape();

    private int restTicks;

    /** The best time as this attempt began, or as it ended if another tab has bettered that. 0 for none. */
    private int timeToBeat;

    private boolean counts;
    private @Nullable Race ghost;

    /** The stored ghost that {@link #bestReplay} was made from. Playing one out takes a moment, so it is done once. */
    private String checkedGhost = "";

    private @Nullable Replay bestReplay;
    private Splits bestSplits = new Splits();

    public TimeTrial(Course course, Content content, SaveStore store, boolean noDamage, boolean slowed) {
        this.course = course;
        this.content = content;
        this.store = store;
        this.noDamage = noDamage;
        this.slowed = slowed;
        race = Race.start(course, content, noDamage, slowed);
        lineUp();
    }

    @Override
    public Race attempt() {
        return race;
    }

    @Override
    public @Nullable Race ghost() {
        return ghost;
    }

    @Override
    public @Nullable Replay bestReplay() {
        return bestReplay;
    }

    public void retry() {
        race.restart();
        inputs = new Tape();
        lineUp();
    }

    /** Other assists have a best time of their own, and so need another trial. */
    @Override
    public Trial retry(boolean hasNoDamage, boolean isSlowed) {
        if (!canGoOn(hasNoDamage, isSlowed)) {
            return new TimeTrial(course, content, store, hasNoDamage, isSlowed);
        }
        retry();
        return this;
    }

    @Override
    public boolean canGoOn(boolean hasNoDamage, boolean isSlowed) {
        return noDamage == hasNoDamage && slowed == isSlowed;
    }

    @Override
    public boolean tick(Input input) {
        if (restTicks > 0) {
            restTicks--;
            return false;
        } else if (race.state() != Race.State.RUNNING || (race.ticks() == 0 && input.isNone())) {
            return false;
        }
        race.tick(input);
        inputs.append(input, 1);
        restTicks = race.wasMovedByScene() ? REST_TICKS : 0;
        if (ghost != null) {
            ghost.session.events().clear();
            ghost.tick(Input.NONE);
        }
        if (race.state() == Race.State.FINISHED) {
            finish();
        }
        return true;
    }

    @Override
    public int bestSplit() {
        return race.splits().timeIn(bestSplits);
    }

    @Override
    public boolean isReady() {
        return race.ticks() == 0 && restTicks == 0;
    }

    @Override
    public Json toJson() {
        return Json.object()
                .put("course", course.id())
                .put("ticks", race.ticks())
                .put("counts", counts)
                .put("timeToBeat", timeToBeat)
                .put("isAssisted", isAssisted())
                .put("hasGhost", bestReplay != null)
                .put("isGhostBroken", bestReplay == null && !checkedGhost.isEmpty());
    }

    private void lineUp() {
        restTicks = REST_TICKS;
        counts = false;
        readBest();
        if (ghost != null) {
            ghost.restart();
        } else if (bestReplay != null) {
            ghost = Race.ofReplay(bestReplay, content);
        }
    }

    /**
     * A best time counts only if its input alone gives it, which may not be so if the host has had a hand in it. One that
     * equals the best brings a ghost, if the best has none.
     */
    private void finish() {
        int ticks = race.ticks();
        readBest();
        counts = true;
        if (timeToBeat == 0 || ticks < timeToBeat || (ticks == timeToBeat && bestReplay == null)) {
            String text = StoredGhost.write(inputs, noDamage, slowed);
            Race playedOut = race.isUntouched() ? race : playOut(text, ticks);
            counts = playedOut != null;
            if (counts) {
                store.update(save -> save.races.noteTime(category(), ticks, text));
                setBest(text, playedOut);
            }
        }
    }

    /** Another tab may have bettered it at any time. */
    private void readBest() {
        RaceRecord record = store.read().races;
        timeToBeat = record.bestTime(category());
        String stored = store.ghosts.read(category(), record);
        if (!stored.equals(checkedGhost)) {
            setBest(stored, playOut(stored, timeToBeat));
        }
    }

    private void setBest(String recorded, @Nullable Race playedOut) {
        checkedGhost = recorded;
        bestReplay = playedOut == null ? null : playedOut.session.toReplay();
        bestSplits = playedOut == null ? new Splits() : playedOut.splits();
        ghost = null;
    }

    private @Nullable Race playOut(String text, int ticks) {
        return StoredGhost.playOut(text, course, content, isAssisted(), ticks);
    }

    private boolean isAssisted() {
        return noDamage || slowed;
    }

    private String category() {
        return RaceRecord.category(course.id(), isAssisted());
    }
}
