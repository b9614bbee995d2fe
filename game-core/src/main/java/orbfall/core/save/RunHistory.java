package orbfall.core.save;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/**
 * The runs of one game: the current one, and the earlier ones that it replaced. Nothing here overwrites progress: a
 * version gives way only to one that was played on from it, or else joins the earlier runs.
 */
public final class RunHistory {
    /** Past this, the earlier run that has the fewest orbs is dropped. */
    public static final int MOST_EARLIER = 50;

    @Nullable
    SavedRun current;

    /** The newest comes first. */
    final List<SavedRun> earlier = new ArrayList<>();

    /** Whether {@link #MOST_EARLIER} has been passed since this was read. */
    boolean hasDropped;

    public @Nullable SavedRun current() {
        return current;
    }

    public List<SavedRun> earlier() {
        return List.copyOf(earlier);
    }

    /** Makes a run the current one, as for a new game. */
    public void replace(SavedRun next) {
        SavedRun old = current;
        current = next;
        earlier.removeIf(next::hasSameProgress);
        if (old != null) {
            archive(old);
        }
    }

    /**
     * Makes a run from a file, or an earlier one, the current one. Where there is other progress it takes a new id, so
     * that no tab mistakes it for the run that the tab is playing.
     */
    public void restore(SavedRun run, Supplier<String> newId) {
        if (current == null || !current.hasSameProgress(run)) {
            replace(hasAny(SavedRun::hasProgress) ? run.withId(newId.get()) : run);
        }
    }

    /**
     * Takes in a writer's run, by compare-and-swap. The writer is behind if its run is not the current one afterwards.
     *
     * @param base the version that the writer last read or wrote
     * @param mine the writer's version now, which is {@code base} if nothing has changed
     */
    public void commit(SavedRun base, SavedRun mine) {
        SavedRun stored = current;
        if (stored != null && mine.isSameVersion(base) && hasAny(run -> run.continues(base))) {
            return;
        }
        earlier.removeIf(base::isSameVersion);
        if (stored == null || stored.isSameVersion(base)) {
            current = mine;
        } else if (!stored.id().equals(mine.id())) {
            archive(mine);
        } else if (stored.revision() < mine.revision()) {
            // This writer's own earlier writes were overwritten in a race, or never reached storage.
            resolveConflict(mine, stored);
        } else {
            resolveConflict(stored, mine);
        }
    }

    /** Repeats here what was done to another copy, which was {@code before} and is now {@code after}. */
    void applyChanges(RunHistory before, RunHistory after) {
        SavedRun base = before.current;
        SavedRun mine = after.current;
        if (mine != null && base != null && mine.id().equals(base.id())) {
            commit(base, mine);
        } else if (mine != null && hasMovedOnFrom(base)) {
            archive(mine);
        } else if (mine != null) {
            replace(mine);
        }
        for (SavedRun run : after.earlier) {
            if (!before.hasAny(run::isSameVersion)) {
                archive(run);
            }
        }
    }

    /** Adds a run to the earlier ones, unless it has no progress of its own. */
    void archive(SavedRun run) {
        if (!run.hasProgress() || hasAny(run::hasSameProgress)) {
            return;
        }
        earlier.add(0, run);
        if (earlier.size() > MOST_EARLIER) {
            earlier.remove(indexOfLeast());
            hasDropped = true;
        }
    }

    private boolean hasMovedOnFrom(@Nullable SavedRun base) {
        return current != null && current.hasProgress() && (base == null || !current.isSameVersion(base));
    }

    /** Two writers have each played on from one version. What either found for free counts in the one that stands. */
    private void resolveConflict(SavedRun winner, SavedRun loser) {
        Run pooled = winner.run().copy();
        pooled.takeFindsOf(loser.run());
        SavedRun next = winner.next(pooled, /* hasFinished= */ false);
        current = next.hasSameProgress(winner) ? winner : next;
        archive(loser);
    }

    /** The oldest of the earlier runs that have the fewest orbs. */
    private int indexOfLeast() {
        int least = 0;
        for (int i = 1; i < earlier.size(); i++) {
            if (earlier.get(i).run().orbs.size()
                    <= earlier.get(least).run().orbs.size()) {
                least = i;
            }
        }
        return least;
    }

    /** Whether the current run or an earlier one passes a test. */
    boolean hasAny(Predicate<SavedRun> test) {
        for (SavedRun run : earlier) {
            if (test.test(run)) {
                return true;
            }
        }
        return current != null && test.test(current);
    }
}
