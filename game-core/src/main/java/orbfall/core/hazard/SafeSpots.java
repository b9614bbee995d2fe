package orbfall.core.hazard;

import orbfall.core.world.Body;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Remembers where the player last stood in safety, and chooses where a respawn ends. */
public final class SafeSpots {
    /** Just enough for the middle of a bridge that is one tile wide. */
    private static final double CLEAR = 0.5;

    /** Leaves time to let go of the stick before running off the same edge again. */
    private static final double ROOMY = 0.95;

    private static final int FARTHEST_TILE = 16;

    private final World world;
    private final Player player;
    private final GroundSafety groundSafety;

    public SafeSpots(World world, Player player, GroundSafety groundSafety) {
        this.world = world;
        this.player = player;
        this.groundSafety = groundSafety;
    }

    void remember() {
        Body body = player.entity.body;
        Vector3dc at = body.position();
        boolean isOnTerrain = body.grounded && body.carrier == null && !player.entity.isCorpse();
        if (isOnTerrain && groundSafety.isSafe(at.x(), at.y(), at.z(), CLEAR)) {
            player.respawn.safeSpot.set(at);
        }
    }

    /** The room's start; if a hazard has come there since, the nearest safe tile. */
    Vector3dc entrance() {
        Vector3dc start = world.level.start();
        return groundSafety.isClearOfHazards(start) ? start : nearestSafeTile(start);
    }

    /** The last safe spot; if that has become unsafe, the nearest safe tile; failing that, the entrance. */
    public Vector3dc choose() {
        Vector3dc spot = player.respawn.safeSpot;
        return groundSafety.isSafe(spot.x(), spot.y(), spot.z(), CLEAR) ? stepBack(spot) : nearestSafeTile(spot);
    }

    private Vector3dc stepBack(Vector3dc spot) {
        Vector3dc best = spot;
        double shortest = Double.POSITIVE_INFINITY;
        for (int east = -1; east <= 1; east++) {
            for (int south = -1; south <= 1; south++) {
                Vector3dc near = new Vector3d(east * CLEAR, 0, south * CLEAR).add(spot);
                if (near.distance(spot) < shortest && groundSafety.isSafe(near.x(), near.y(), near.z(), ROOMY)) {
                    best = near;
                    shortest = near.distance(spot);
                }
            }
        }
        return best;
    }

    private Vector3dc nearestSafeTile(Vector3dc spot) {
        Vector3dc best = world.level.start();
        double shortest = Double.POSITIVE_INFINITY;
        for (int south = -FARTHEST_TILE; south <= FARTHEST_TILE; south++) {
            for (int east = -FARTHEST_TILE; east <= FARTHEST_TILE; east++) {
                double x = Math.floor(spot.x()) + east + 0.5;
                double z = Math.floor(spot.z()) + south + 0.5;
                double y = world.terrain.topAt(x, z);
                if (spot.distance(x, y, z) < shortest && groundSafety.isSafe(x, y, z, CLEAR)) {
                    best = new Vector3d(x, y, z);
                    shortest = spot.distance(best);
                }
            }
        }
        return best;
    }
}
