package orbfall.core.coop;

import orbfall.core.hazard.GroundSafety;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds room for a player beside another. */
final class StandingSpots {
    /** In tiles along each axis. The bodies just clear each other, and no gate fits between them. */
    private static final double APART = 0.5;

    /** How far the spot must be from any edge or hazard. */
    private static final double MARGIN = 0.4;

    private static final int CORNERS = 4;

    private final GroundSafety groundSafety;

    StandingSpots(GroundSafety groundSafety) {
        this.groundSafety = groundSafety;
    }

    /** Sets {@code spot} to a safe corner by a friend's feet, the seat's own if it can, or else to the feet themselves. */
    Vector3d beside(Vector3dc feet, int seat, Vector3d spot) {
        for (int i = 0; i < CORNERS; i++) {
            int corner = (seat + i) % CORNERS;
            spot.set(feet).add(corner % 2 == 0 ? APART : -APART, 0, corner < 2 ? APART : -APART);
            if (groundSafety.isSafe(spot.x, spot.y, spot.z, MARGIN)) {
                return spot;
            }
        }
        return spot.set(feet);
    }
}
