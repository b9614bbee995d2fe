package orbfall.core.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import orbfall.core.math.Hasher;
import orbfall.core.run.Adventure;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Tells when a save may be due. It is asked after every tick, so it allocates nothing while the answer is no. */
final class ProgressWatcher {
    private final Hasher hasher = new Hasher();
    private final List<String> flags = new ArrayList<>();
    private @Nullable World world;
    private long summary;
    private int restores;
    private Run remembered = new Run(0);
    private @Nullable String ending;

    /** Whether anything that a save holds may have changed since {@link #remember}. */
    boolean hasChanged(Adventure adventure) {
        return adventure.world() != world
                || summarise(adventure) != summary
                || !hasSameFlags(adventure.run)
                || isChangedByRestore(adventure);
    }

    void remember(Adventure adventure) {
        world = adventure.world();
        summary = summarise(adventure);
        restores = world.restores;
        remembered = adventure.checkpoint();
        ending = world.progress.ending;
        flags.clear();
        flags.addAll(adventure.run.flags);
    }

    /** Until a room is left or restored these sets only grow, so their sizes stand for them. */
    private long summarise(Adventure adventure) {
        Run run = adventure.run;
        return hasher.reset()
                .add(run.lives)
                .add(run.coins)
                .add(run.variablesRevision)
                .add(run.orbs.size())
                .add(run.orbsEver.size())
                .add(run.tools.size())
                .add(run.gifts.size())
                .add(run.followers.size())
                .add(run.score)
                .add(run.brawlWaves)
                .add(adventure.isLosingLife())
                .add(adventure.isRoomWon())
                .add(adventure.world().progress.exit != null)
                .add(adventure.world().progress.finished)
                .add(adventure.world().progress.ending != null)
                .value();
    }

    /** A restore can swap what a set holds, and leave its size. */
    private boolean isChangedByRestore(Adventure adventure) {
        World now = adventure.world();
        if (now.restores == restores) {
            return false;
        }
        restores = now.restores;
        return !Objects.equals(now.progress.ending, ending)
                || !adventure.checkpoint().hasSameProgress(remembered);
    }

    private boolean hasSameFlags(Run run) {
        for (int i = 0; i < flags.size(); i++) {
            if (!run.flags.contains(flags.get(i))) {
                return false;
            }
        }
        return flags.size() == run.flags.size();
    }
}
