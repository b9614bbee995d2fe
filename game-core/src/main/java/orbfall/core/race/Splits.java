package orbfall.core.race;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.world.World;

/** The times at which an attempt first set each flag, and cleared each wave. They serve any room as checkpoints. */
public final class Splits {
    private final Map<String, Integer> times = new LinkedHashMap<>();
    private int flagsSeen;
    private int wavesSeen;

    /** The checkpoint that the last tick reached, or empty. */
    private String reached = "";

    /** Call after each timed tick. */
    void follow(World world, int ticks) {
        reached = "";
        if (flagsSeen != world.run.flags.size()) {
            flagsSeen = world.run.flags.size();
            for (String flag : world.run.flags) {
                reach("flag " + flag, ticks);
            }
        }
        if (wavesSeen != world.progress.wavesCleared) {
            wavesSeen = world.progress.wavesCleared;
            reach("wave " + wavesSeen, ticks);
        }
    }

    /** When another attempt passed the checkpoint that this one has just reached. 0 if either did not. */
    public int timeIn(Splits other) {
        return other.times.getOrDefault(reached, 0);
    }

    private void reach(String checkpoint, int ticks) {
        if (!times.containsKey(checkpoint)) {
            times.put(checkpoint, ticks);
            reached = checkpoint;
        }
    }
}
