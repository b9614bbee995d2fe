package orbfall.core.physics;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moves one body at a time, one axis at a time, sweeping its box so that no speed takes it through anything. */
final class Mover {
    private static final int X = 0;
    private static final int Z = 2;

    /** The gap kept between a body and a wall, so that rounding never leaves it inside. */
    static final double SKIN = 1e-6;

    /** Longer moves are cut into pieces, each of which crosses at most one tile's edge. */
    private static final double LONGEST_PIECE = 0.5;

    /** In units per tick along an axis, as for a spawn's velocity. Solids that push one another could add up to any. */
    private static final double FASTEST = 64;

    /** So many tiles are read in one step of the budget. */
    private static final int TILES_PER_STEP = 4;

    /** Two steps of the budget on each axis: a solid's box is compared with where the body is, and with where it goes. */
    private static final int STEPS_PER_SOLID = 6;

    /** A runner who clips a corner by less than this slips round it. */
    private static final double CORNER = 0.22;

    /** A slower landing raises no dust. */
    private static final double HARD_LANDING = 0.08;

    private final World world;
    private final WalkableWater surfaces;
    private final FloorIndex floors;
    private final List<Entity> solids = new ArrayList<>();
    private final Box swept = new Box();
    private final Box probe = new Box();

    Mover(World world, FloorIndex floors) {
        this.floors = floors;
        this.world = world;
        surfaces = new WalkableWater(world);
    }

    /** Repeats a carrier's move, as far as walls allow. */
    void ride(Entity rider, Body carrier) {
        double x = limited(carrier.position().x() - carrier.previous.x);
        double z = limited(carrier.position().z() - carrier.previous.z);
        rider.body.setHeight(Math.max(carrier.box.maxY, world.terrain.highestUnder(rider.body.box)));
        if (x != 0 || z != 0) {
            findSolids(rider, x, z);
            shove(rider, x, z);
        }
    }

    void move(Entity entity, double east, double y, double south) {
        Body body = entity.body;
        double x = limited(east);
        double z = limited(south);
        if (x == 0 && z == 0 && floors.search(body.box, y, climbOf(entity), solids)) {
            swept.set(body.box);
        } else {
            findSolids(entity, x, z);
        }
        if (y <= 0 && isOnOpenGround(entity)) {
            body.shift(x, 0, z);
            body.bumped = false;
            land(entity, null);
            return;
        }
        yieldToSolids(entity);
        leaveWalls(body);
        body.bumped = false;
        int pieces = piecesOf(x, z);
        double pieceX = x / pieces;
        double pieceY = y / pieces;
        double pieceZ = z / pieces;
        boolean isShot = entity.model.isShot();
        for (int piece = 0; piece < pieces && !(isShot && body.bumped) && payForPiece(entity, piece); piece++) {
            if (!slide(entity, X, pieceX)) {
                slipRoundCorner(entity, X, pieceX, pieceZ);
                body.velocity.x = 0;
                body.bumped = true;
            }
            if (!slide(entity, Z, pieceZ)) {
                slipRoundCorner(entity, Z, pieceZ, pieceX);
                body.velocity.z = 0;
                body.bumped = true;
            }
            rise(entity, pieceY);
            body.bumped |= isShot && body.grounded && pieceY < 0;
        }
    }

    /** Whether all of the move that solids were last found for is over level ground, as nearly every move is. */
    private boolean isOnOpenGround(Entity entity) {
        return solids.isEmpty()
                && entity.body.grounded
                && !entity.model.isShot()
                && !entity.model.body().walksOnWater()
                && world.terrain.isLevelUnder(swept.grow(SKIN, 0, SKIN));
    }

    private void findSolids(Entity entity, double x, double z) {
        world.solidGrid.search(swept.set(entity.body.box).stretch(x, 0, z), solids);
    }

    private static double limited(double distance) {
        return distance > FASTEST ? FASTEST : distance < -FASTEST ? -FASTEST : distance;
    }

    private static int piecesOf(double x, double z) {
        return 1 + (int) (Math.max(Math.abs(x), Math.abs(z)) / LONGEST_PIECE);
    }

    /**
     * Says whether a move may go on, since one fast body in a heap can cost more than a whole tick has. A piece looks at
     * the ground, and on every axis at the solids found.
     */
    private boolean payForPiece(Entity entity, int piece) {
        if (piece > 0 && !entity.isPlayer() && !world.hasBudget()) {
            return false;
        }
        Vector3dc size = entity.body.size;
        int tiles = (int) ((size.x() + 1) * (size.z() + 1));
        world.budget.spend(1 + tiles / TILES_PER_STEP + STEPS_PER_SOLID * solids.size());
        return true;
    }

    private void shove(Entity entity, double x, double z) {
        int pieces = piecesOf(x, z);
        for (int piece = 0; piece < pieces && payForPiece(entity, piece); piece++) {
            slide(entity, X, x / pieces);
            slide(entity, Z, z / pieces);
        }
    }

    /** A solid that has run into the body pushes it along. */
    private void yieldToSolids(Entity entity) {
        Box box = entity.body.box;
        for (int i = 0; i < solids.size(); i++) {
            Body solid = solids.get(i).body;
            if (solid.hasMovedSideways()
                    && solid.box.overlapsFromAbove(box)
                    && isWall(solids.get(i), entity, Terrain.STEP)
                    && world.hasBudget()) {
                shove(
                        entity,
                        limited(solid.position().x() - solid.previous.x),
                        limited(solid.position().z() - solid.previous.z));
            }
        }
    }

    /** A body that was placed with its side in a wall steps out into its own tile, not up onto the wall. */
    private void leaveWalls(Body body) {
        Vector3dc at = body.position();
        if (!body.grounded && world.terrain.highestUnder(body.box) > at.y() + Terrain.STEP) {
            body.shift(intoTile(at.x(), body.size.x()), 0, intoTile(at.z(), body.size.z()));
        }
    }

    private static double intoTile(double centre, double width) {
        double margin = Math.min(0.5, width / 2 + SKIN);
        double tile = Math.floor(centre);
        return Scalars.clamp(centre, tile + margin, tile + 1 - margin) - centre;
    }

    /** Moves along one level axis, and says whether it got all the way. */
    private boolean slide(Entity entity, int axis, double distance) {
        if (distance == 0) {
            return true;
        }
        double free = freeDistance(entity, entity.body.box, axis, distance);
        entity.body.shift(axis == X ? free : 0, 0, axis == Z ? free : 0);
        return free == distance;
    }

    private double freeDistance(Entity entity, Box from, int axis, double distance) {
        boolean forward = distance > 0;
        double front = forward ? from.max(axis) : from.min(axis);
        double climb = entity.body.grounded ? Terrain.STEP : 0;
        double free = Math.abs(distance);
        // A move that ends exactly on a wall counts as blocked: rounding could leave it a hair inside.
        double reach = distance + (forward ? SKIN : -SKIN) / 2;
        swept.set(from).stretch(axis == X ? reach : 0, 0, axis == Z ? reach : 0);
        if (world.terrain.highestUnder(swept) > from.minY + climb) {
            double edge = forward ? Math.ceil(front) : Math.floor(front);
            free = Math.min(free, Math.abs(edge - front) - SKIN);
        }
        for (int i = 0; i < solids.size(); i++) {
            Box solid = solids.get(i).body.box;
            // One that already overlaps is no obstacle, or a body could never get out of it.
            if (solid.overlapsFromAbove(swept)
                    && !solid.overlapsFromAbove(from)
                    && isWall(solids.get(i), entity, climb)) {
                free = Math.min(free, Math.abs((forward ? solid.min(axis) : solid.max(axis)) - front) - SKIN);
            }
        }
        return forward ? Math.max(0, free) : -Math.max(0, free);
    }

    private static boolean isWall(Entity solid, Entity entity, double climb) {
        Box wall = solid.body.box;
        Box box = entity.body.box;
        return solid != entity && solid.isSolid() && wall.maxY > box.minY + climb && wall.minY < box.maxY;
    }

    private void slipRoundCorner(Entity entity, int axis, double distance, double sideways) {
        if (!entity.body.driven || !entity.body.grounded || Math.abs(sideways) > Math.abs(distance) / 2) {
            return;
        }
        for (int side = -1; side <= 1; side += 2) {
            double x = axis == X ? 0 : side * CORNER;
            double z = axis == Z ? 0 : side * CORNER;
            Vector3dc at = entity.position();
            probe.setStanding(
                    at.x() + x, at.y(), at.z() + z, entity.model.body().radius(), entity.body.size.y());
            if (freeDistance(entity, probe, axis, distance) == distance
                    && world.terrain.highestUnder(probe) >= at.y()) {
                slide(entity, axis == X ? Z : X, side * CORNER / 4);
                return;
            }
        }
    }

    /** Moves up or down, between the highest floor under the body and the lowest ceiling over it. */
    private void rise(Entity entity, double distance) {
        Body body = entity.body;
        double floor = world.terrain.highestUnder(body.box);
        if (entity.model.body().walksOnWater()) {
            floor = Math.max(floor, surfaces.highestUnder(body.box));
        }
        double ceiling = Double.POSITIVE_INFINITY;
        Entity carrier = null;
        for (int i = 0; i < solids.size(); i++) {
            Entity solid = solids.get(i);
            Box box = solid.body.box;
            if (solid == entity || !solid.isSolid() || !box.overlapsFromAbove(body.box)) {
                continue;
            }
            if (box.minY >= body.box.maxY - SKIN) {
                ceiling = Math.min(ceiling, box.minY);
            } else if (box.maxY > floor && canStandOn(solid.body, entity)) {
                floor = box.maxY;
                carrier = solid;
            }
        }
        double height = body.box.minY + distance;
        if (height > ceiling - body.size.y()) {
            height = ceiling - body.size.y();
            body.velocity.y = Math.min(0, body.velocity.y);
        }
        body.setHeight(Math.max(height, floor));
        if (height <= floor && distance <= 0) {
            land(entity, carrier);
        } else {
            body.leaveGround();
        }
    }

    /** A solid is a floor if its top was within a step of the feet before it last moved. */
    private static boolean canStandOn(Body solid, Entity entity) {
        double topBefore = Math.min(solid.position().y(), solid.previous.y) + solid.size.y();
        return topBefore <= entity.position().y() + climbOf(entity);
    }

    /** Two solids that overlap must not take turns to climb each other. */
    private static double climbOf(Entity entity) {
        return entity.isSolid() ? SKIN : Terrain.STEP;
    }

    private void land(Entity entity, @Nullable Entity carrier) {
        Body body = entity.body;
        if (body.velocity.y < -HARD_LANDING) {
            world.emit(EventType.LANDED, entity);
        }
        body.velocity.y = 0;
        body.grounded = true;
        body.carrier = carrier;
    }
}
