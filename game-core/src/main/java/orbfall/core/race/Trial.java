package orbfall.core.race;

import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.replay.Replay;
import org.jspecify.annotations.Nullable;

/** A player's attempts in one room, each beside the ghost of a run to beat. */
public interface Trial {
    /** Ticks for which the game stands at a start, and after a scene has moved the player, so that they can look. */
    int REST_TICKS = 24;

    Attempt attempt();

    /** The second game, which is as many timed ticks in as the first, or has finished. Null if there is no ghost. */
    @Nullable
    Attempt ghost();

    /** The ghost's run, or null if there is none. */
    @Nullable
    Replay bestReplay();

    /** Goes to the start line with these assists, and returns the trial to go on with. */
    Trial retry(boolean noDamage, boolean slowed);

    /** False if a retry is due. An attempt has one set of assists throughout. */
    boolean canGoOn(boolean noDamage, boolean slowed);

    /** Runs a tick of both games, and says whether it did. They stand, with the clock, until the first input. */
    boolean tick(Input input);

    /** When the ghost passed the checkpoint that the last tick has reached. 0 if there is none to compare. */
    int bestSplit();

    /** Whether the clock is waiting for the player's first input, and would take it. */
    boolean isReady();

    /** As {@code RaceStatus} in {@code ui/screens/status.d.ts} describes it. */
    Json toJson();
}
