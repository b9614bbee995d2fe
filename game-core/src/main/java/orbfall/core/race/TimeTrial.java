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
public final class TimeTrial {
    /** Ticks for which the game stands at a start, and after a scene has moved the player, so that they can look. */
    static final int REST_TICKS = 24;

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

    /** The second game, which is as many timed ticks in as the first, or has finished. Null if there is no ghost. */
    public @Nullable Race ghost() {
        return ghost;
    }

    /** The best run, or null if there is no ghost. */
    public @Nullable Replay bestReplay() {
        return bestReplay;
    }

    public void retry() {
        race.restart();
        inputs = new Tape();
        lineUp();
    }

    /** An attempt has one set of assists throughout, so others need a trial of their own. */
    public boolean hasAssists(boolean hasNoDamage, boolean isSlowed) {
        return noDamage == hasNoDamage && slowed == isSlowed;
    }

    /** Runs a tick of both games, and says whether it did. They stand, with the clock, until the first input. */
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

    /** When the best run passed the checkpoint that the last tick has reached. 0 if there is none to compare. */
    public int bestSplit() {
        return race.splits().timeIn(bestSplits);
    }

    /** Whether the clock is waiting for the player's first input, and would take it. */
    public boolean isReady() {
        return race.ticks() == 0 && restTicks == 0;
    }

    /** As {@code RaceStatus} in {@code ui/screens/status.d.ts} describes it. */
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
