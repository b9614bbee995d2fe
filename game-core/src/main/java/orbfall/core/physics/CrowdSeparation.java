package orbfall.core.physics;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Fighters do not block one another, which would jam a crowd; they ease apart. This is the one rule that pairs every
 * fighter with every neighbour, so it works on flat copies of their places.
 */
final class CrowdSeparation {
    /** The share of their overlap by which each of two fighters gives way in a tick. */
    private static final double GIVE = 0.3;

    /** Units per tick. */
    private static final double FASTEST = 0.1;

    /** Bounds the work where a level heaps bodies on one spot. No crowd that can stand comes near it. */
    private static final int MOST_NEIGHBOURS = 64;

    /** A fighter as the tick began, and the push that it has had so far. */
    @Derived
    private static final class Spot {
        double x;
        double z;
        double feet;
        double head;
        double radius;
        boolean isFollower;
        double pushX;
        double pushZ;
        int tile;

        /** The one that came to the same tile before it. */
        @Nullable
        Spot next;
    }

    private final World world;
    private final Terrain terrain;
    private final List<Body> fighters = new ArrayList<>();
    private final List<Spot> spots = new ArrayList<>();
    private final @Nullable Spot[] lastOnTile;

    @Derived
    private double widest;

    CrowdSeparation(World world) {
        this.world = world;
        terrain = world.terrain;
        lastOnTile = new Spot[terrain.width * terrain.depth];
    }

    /** Call for each entity in turn, and then call {@link #finish}. */
    void add(Entity entity) {
        entity.body.nudgeX = 0;
        entity.body.nudgeZ = 0;
        if (jostles(entity)) {
            // Each meets only those before it, so that each pair meets once.
            Spot spot = spotFor(entity);
            meetNeighbours(spot);
            spot.next = lastOnTile[spot.tile];
            lastOnTile[spot.tile] = spot;
        }
    }

    /** Sets the nudge of every fighter that another is too close to. */
    void finish() {
        for (int i = 0; i < fighters.size(); i++) {
            nudge(fighters.get(i), spots.get(i));
            lastOnTile[spots.get(i).tile] = null;
        }
        fighters.clear();
        widest = 0;
    }

    private static boolean jostles(Entity entity) {
        return entity.model.isFighter()
                && entity.isAlive()
                && entity.isPresent()
                && entity.isLoose()
                && !entity.isFrozen()
                && entity.vitals.stance != CombatState.DOWN;
    }

    private Spot spotFor(Entity entity) {
        if (spots.size() == fighters.size()) {
            spots.add(new Spot());
        }
        Spot spot = spots.get(fighters.size());
        fighters.add(entity.body);
        spot.x = entity.position().x();
        spot.z = entity.position().z();
        spot.feet = entity.body.box.minY;
        spot.head = entity.body.box.maxY;
        spot.radius = entity.model.body().radius();
        spot.isFollower = entity.model.kind() == Kind.PARTY && !entity.isPlayer();
        spot.pushX = 0;
        spot.pushZ = 0;
        spot.tile = row(spot.z) * terrain.width + column(spot.x);
        widest = spot.radius > widest ? spot.radius : widest;
        return spot;
    }

    private void meetNeighbours(Spot spot) {
        double reach = spot.radius + widest;
        int west = column(spot.x - reach);
        int east = column(spot.x + reach);
        int south = row(spot.z + reach);
        int left = MOST_NEIGHBOURS;
        for (int z = row(spot.z - reach); z <= south; z++) {
            for (int x = west; x <= east; x++) {
                for (Spot other = lastOnTile[z * terrain.width + x]; other != null && left > 0; other = other.next) {
                    pushApart(spot, other);
                    left--;
                }
            }
        }
    }

    private void pushApart(Spot one, Spot other) {
        double x = one.x - other.x;
        double z = one.z - other.z;
        double apart = one.radius + other.radius;
        if (x * x + z * z >= apart * apart || one.feet >= other.head || other.feet >= one.head) {
            return;
        }
        if (x * x + z * z == 0) {
            x = world.random.between(-0.01, 0.01);
            z = 0.01;
        }
        double push = GIVE * (apart / Scalars.length(x, z) - 1);
        // Followers give way to everyone, and nobody else to them.
        if (one.isFollower || !other.isFollower) {
            one.pushX += x * push;
            one.pushZ += z * push;
        }
        if (other.isFollower || !one.isFollower) {
            other.pushX -= x * push;
            other.pushZ -= z * push;
        }
    }

    private void nudge(Body body, Spot spot) {
        double length = Scalars.length(spot.pushX, spot.pushZ);
        if (length == 0 || !body.grounded) {
            return;
        }
        // A crowd must not shoulder anyone over an edge.
        double lookAhead = spot.radius / length;
        if (terrain.topAt(spot.x + spot.pushX * lookAhead, spot.z + spot.pushZ * lookAhead) >= spot.feet) {
            double share = length > FASTEST ? FASTEST / length : 1;
            body.nudgeX = spot.pushX * share;
            body.nudgeZ = spot.pushZ * share;
        }
    }

    private int column(double x) {
        return Scalars.clamp((int) x, 0, terrain.width - 1);
    }

    private int row(double z) {
        return Scalars.clamp((int) z, 0, terrain.depth - 1);
    }
}
