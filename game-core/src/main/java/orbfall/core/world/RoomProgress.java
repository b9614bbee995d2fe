package orbfall.core.world;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.level.Exit;
import orbfall.core.level.Level;
import org.jspecify.annotations.Nullable;

/** How far a visit to a room has come: its waves, its triggers and its end. */
public final class RoomProgress {
    /** Stands for a time that has not come. */
    public static final int NOT_YET = Integer.MAX_VALUE;

    /** Ticks for which a player waits in an exit for the others. */
    public static final int EXIT_COUNT = 180;

    public int wavesCleared;

    /** The room's age at which the next wave comes. */
    public int waveDue = NOT_YET;

    /** The enemies of the wave that is being fought; null between waves. */
    public @Nullable List<Entity> wave;

    /** For each trigger, whether it has run and must not run again yet. */
    public final boolean[] spent;

    /** For each trigger that has an area, the entities that met it on the last tick. */
    public final List<List<Entity>> insideTriggers = new ArrayList<>();

    /** The ids of the placed pickups that the player has reached. */
    public final Set<String> taken = new LinkedHashSet<>();

    /** How many of the smart bombs that gifts allow have been used on this visit. */
    public int smartBombsUsed;

    public boolean finished;

    /** Whether the room's goal or prize has been reached. It outlasts a restart of the room. */
    public boolean isWon;

    /** Set when a script has ended the run. */
    public @Nullable String ending;

    /** The exit that the players have taken. */
    public @Nullable Exit exit;

    /** The exit in which a player is waiting for the others. */
    public @Nullable Exit exitAhead;

    /** How long they have waited. */
    public int exitTicks;

    public boolean isLifeLost;

    /** Ticks since the life was lost or the exit taken. */
    public int closing;

    /** Set while the room is being emptied, when nothing more may spawn. */
    public boolean unloading;

    RoomProgress(Level level) {
        spent = new boolean[level.triggers().size()];
        level.triggers().forEach(trigger -> insideTriggers.add(new ArrayList<>(0)));
    }

    /** The enemy of the wave that has a title, if there is one. */
    public @Nullable Entity boss() {
        for (int i = 0; wave != null && i < wave.size(); i++) {
            if (!wave.get(i).model.title().isEmpty()) {
                return wave.get(i);
            }
        }
        return null;
    }

    public void stopExitCount() {
        exitAhead = null;
        exitTicks = 0;
    }

    void walk(StateWalk walk) {
        wavesCleared = walk.integer(wavesCleared);
        waveDue = walk.integer(waveDue);
        walk.constants(taken);
        smartBombsUsed = walk.integer(smartBombsUsed);
        finished = walk.flag(finished);
        isWon = walk.flag(isWon);
        ending = walk.optional(ending);
        exit = walk.optional(exit);
        exitAhead = walk.optional(exitAhead);
        exitTicks = walk.integer(exitTicks);
        isLifeLost = walk.flag(isLifeLost);
        closing = walk.integer(closing);
        unloading = walk.flag(unloading);
        for (int i = 0; i < spent.length; i++) {
            spent[i] = walk.flag(spent[i]);
            walk.entities(insideTriggers.get(i));
        }
        if (walk.flag(wave != null)) {
            wave = wave == null ? new ArrayList<>() : wave;
            walk.entities(wave);
        } else {
            wave = null;
        }
    }
}
