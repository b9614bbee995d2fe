package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.HazardType;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where the player was last safe, and the progress of being put back there. */
public final class RespawnState {
    /** The steps of a respawn. The player is moved between the two fades. */
    public enum Phase {
        ANIMATION,
        FADE_OUT,
        FADE_IN
    }

    // In ticks. With the longest animation but a funnel's, control is back after 71.
    private static final int SPIN = 45;
    private static final int SINK = 26;
    private static final int LONGEST_PULL = 120;
    private static final int FADE_OUT = 12;
    private static final int FADE_IN = 14;

    public final Vector3d safeSpot = new Vector3d();

    /** Null while the player has control. */
    public @Nullable Phase phase;

    /** Whether no friend was up, so that the game waits. Otherwise the animation ends in a float to a friend. */
    public boolean isAlone;

    /** Ticks into the phase. */
    public int ticks;

    /** Ticks since the contact. */
    public int elapsed;

    /** Null for the fall limit. */
    public @Nullable Hazard hazard;

    /** Where the player met it. */
    public final Vector3d contact = new Vector3d();

    /** The hazards that the player was put back inside, for want of anywhere safe, and has not left since. */
    public final List<Hazard> inside = new ArrayList<>();

    /** How many respawns have followed hard on one another. */
    public int streak;

    /** The room's age when the last respawn gave control back. */
    public int endedAt;

    public HazardType cause() {
        return hazard == null ? HazardType.HOLE : hazard.spec.type();
    }

    /** The most ticks that a phase takes. */
    public int length(Phase of) {
        return switch (of) {
            case ANIMATION ->
                switch (cause()) {
                    case SPIKES, WALKABLE_SPIKE, TEMP_FIRE, HONEY -> SPIN;
                    case WATER, HOLE -> SINK;
                    case SAND_FUNNEL -> LONGEST_PULL;
                };
            case FADE_OUT -> FADE_OUT;
            case FADE_IN -> FADE_IN;
        };
    }

    void walk(StateWalk walk) {
        walk.vector(safeSpot);
        phase = walk.optional(phase);
        isAlone = walk.flag(isAlone);
        ticks = walk.integer(ticks);
        elapsed = walk.integer(elapsed);
        hazard = walk.hazard(hazard);
        walk.vector(contact);
        walk.each(inside, walk::hazard);
        streak = walk.integer(streak);
        endedAt = walk.integer(endedAt);
    }
}
