package orbfall.core.world;

import orbfall.core.math.Hasher;
import orbfall.core.model.HazardType;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where the player was last safe, and the progress of being put back there. */
public final class Respawn {
    /** The steps of a respawn. The player is moved between the two fades. */
    public enum Phase {
        ANIMATION(26),
        FADE_OUT(12),
        FADE_IN(14);

        public final int ticks;

        Phase(int ticks) {
            this.ticks = ticks;
        }
    }

    public final Vector3d safeSpot = new Vector3d();

    /** Null while the player has control. */
    public @Nullable Phase phase;

    /** Ticks into the phase. */
    public int ticks;

    public HazardType cause = HazardType.HOLE;

    /** Where the player met the hazard. */
    public final Vector3d contact = new Vector3d();

    /** How many respawns have followed hard on one another. */
    public int streak;

    /** The room's age when the last respawn gave control back. */
    public int endedAt;

    void hash(Hasher hasher) {
        hasher.add(safeSpot).add(phase).add(ticks).add(streak).add(endedAt);
    }
}
