package orbfall.core.physics;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Grid;
import orbfall.core.model.ItemMode;
import orbfall.core.world.Body;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3d;

/**
 * Puts a body outside a solid that has moved into it: one that had it against a wall, came down on it, or lifted it
 * into a ceiling. A platform keeps to its timetable, so that a room's timing stays as the level has it.
 */
final class Ejection {
    /** A body that is in a solid by less than this only touches it. */
    private static final double TOLERANCE = 1e-4;

    /** A longer move is a jump in the picture, which a puff of smoke covers. */
    private static final double LONGEST_NUDGE = 0.3;

    /** How far a platform falls behind to spare a head, which gives someone who is walking under it time to get clear. */
    private static final double HEAD_ROOM = 0.25;

    /** Added to the distance of a place over a drop or in a hazard. It is more than any solid is wide. */
    private static final double DANGER = 100;

    private final World world;

    /** The bodies that are not solid, once a loose solid has moved in this tick. Solids stop one another anyway. */
    private final Grid<Entity> softBodies;

    private final List<Entity> bodies = new ArrayList<>();
    private final List<Entity> solids = new ArrayList<>();
    private final List<Hazard> hazards = new ArrayList<>();
    private final Box area = new Box();
    private final Box before = new Box();
    private final Vector3d way = new Vector3d();
    private final Vector3d best = new Vector3d();

    @Derived
    private boolean hasMovedAny;

    Ejection(World world) {
        this.world = world;
        softBodies = new Grid<>(world.terrain.width, world.terrain.depth, World.BODY_CELL, world.budget);
    }

    /** Call once all have moved and the grids are filled, with the solids and riders that moved. Says whether it moved any again. */
    boolean tick(List<Entity> moved) {
        hasMovedAny = false;
        softBodies.clear();
        for (int i = 0; i < moved.size() && world.hasBudget(); i++) {
            Entity entity = moved.get(i);
            if (entity.isSolid()) {
                clearWayOf(entity);
            }
            if (entity.body.carrier != null && entity.position().y() > entity.body.previous.y + TOLERANCE) {
                keepOutOfCeilings(entity);
            }
        }
        return hasMovedAny;
    }

    private void clearWayOf(Entity solid) {
        boolean isFixed = solid.model.body().fixed();
        (isFixed ? world.bodyGrid : softBodies()).search(solid.body.box, bodies);
        restOnHeads(solid);
        // What began inside a platform would be dragged along in it.
        boolean drags = isFixed && solid.body.hasMovedSideways();
        for (int i = 0; i < bodies.size(); i++) {
            Entity entity = bodies.get(i);
            if (isInside(entity, solid) && (drags || !wasInside(entity, solid))) {
                eject(entity, solid.body.box);
            }
        }
    }

    /** A platform waits a moment on whatever it comes down on. A loose solid lies on a fighter until that one moves off. */
    private void restOnHeads(Entity solid) {
        Body body = solid.body;
        boolean isFixed = solid.model.body().fixed();
        for (int i = 0; i < bodies.size() && body.position().y() < body.previous.y; i++) {
            Entity under = bodies.get(i);
            double head = under.body.box.maxY;
            boolean bearsIt = isFixed ? head <= body.box.minY + HEAD_ROOM : under.model.isFighter() && under.isAlive();
            if (bearsIt && under.body.grounded && head <= body.previous.y + TOLERANCE && isInside(under, solid)) {
                body.setHeight(head);
                body.leaveGround();
                body.velocity.y = 0;
                hasMovedAny = true;
            }
        }
    }

    private void keepOutOfCeilings(Entity rider) {
        world.solidGrid.search(rider.body.box, bodies);
        for (int i = 0; i < bodies.size(); i++) {
            Entity solid = bodies.get(i);
            if (solid.model.body().fixed() && solid.isSolid() && isInside(rider, solid) && !wasInside(rider, solid)) {
                eject(rider, solid.body.box);
            }
        }
    }

    private Grid<Entity> softBodies() {
        if (softBodies.isEmpty()) {
            for (int i = 0; i < world.entities.size(); i++) {
                Entity entity = world.entities.get(i);
                if (!entity.isSolid()) {
                    softBodies.add(entity, entity.body.box);
                }
            }
        }
        return softBodies;
    }

    private boolean isInside(Entity entity, Entity solid) {
        return entity != solid && overlap(entity.body.box, solid.body.box) && collides(entity);
    }

    private static boolean collides(Entity entity) {
        return entity.isPresent()
                && entity.isLoose()
                && !entity.body.ghost
                && !entity.model.body().fixed()
                && !entity.model.is(ItemMode.EFFECT);
    }

    private boolean wasInside(Entity entity, Entity solid) {
        Body body = entity.body;
        return overlap(
                area.setStanding(body.previous, body.size), before.setStanding(solid.body.previous, solid.body.size));
    }

    private static boolean overlap(Box one, Box other) {
        for (int axis = 0; axis < 3; axis++) {
            if (one.min(axis) + TOLERANCE >= other.max(axis) || one.max(axis) - TOLERANCE <= other.min(axis)) {
                return false;
            }
        }
        return true;
    }

    /** Takes the shortest way out through any of the solid's six faces, and a safe one before any other. */
    private void eject(Entity entity, Box solid) {
        if (!world.hasBudget()) {
            return;
        }
        Box box = entity.body.box;
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            double distance = face % 2 == 0
                    ? solid.max(axis) - box.min(axis) + Mover.SKIN
                    : solid.min(axis) - box.max(axis) - Mover.SKIN;
            way.zero().setComponent(axis, distance);
            double cost = isClear(entity) ? Math.abs(distance) + danger(box) : Double.POSITIVE_INFINITY;
            if (cost < least) {
                least = cost;
                best.set(way);
            }
        }
        if (least == Double.POSITIVE_INFINITY) {
            best.set(0, topOfAll(entity) - box.minY, 0);
        }
        moveOut(entity);
    }

    /** Whether a body can go the {@link #way}, through nothing but what it is in already. */
    private boolean isClear(Entity entity) {
        Box box = entity.body.box;
        area.set(box).stretch(way.x, way.y, way.z);
        if (world.terrain.highestUnder(area) > area.minY + (way.y == 0 ? Terrain.STEP : 0)) {
            return false;
        }
        before.set(box).translate(way);
        world.solidGrid.search(area, solids);
        for (int i = 0; i < solids.size(); i++) {
            Entity solid = solids.get(i);
            Box wall = solid.body.box;
            if (solid != entity && solid.isSolid() && overlap(overlap(box, wall) ? before : area, wall)) {
                return false;
            }
        }
        return true;
    }

    /** A nudge may go anywhere: a block can push a body off a ledge. */
    private double danger(Box box) {
        if (way.length() <= LONGEST_NUDGE) {
            return 0;
        }
        area.set(box).translate(way);
        if (way.y <= 0 && world.terrain.highestUnder(area) < world.terrain.highestUnder(box)) {
            return DANGER;
        }
        world.hazards.grid.search(area, hazards);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).box.overlaps(area)) {
                return DANGER;
            }
        }
        return 0;
    }

    /** Where a body that is shut in on every side is sure to be free. */
    private double topOfAll(Entity entity) {
        double top = entity.body.box.minY;
        world.solidGrid.search(entity.body.box, solids);
        for (int i = 0; i < solids.size(); i++) {
            Box solid = solids.get(i).body.box;
            if (solids.get(i) != entity && solid.overlapsFromAbove(entity.body.box)) {
                top = Math.max(top, solid.maxY);
            }
        }
        return top;
    }

    private void moveOut(Entity entity) {
        Body body = entity.body;
        boolean isFar = best.length() > LONGEST_NUDGE;
        if (isFar) {
            world.emit(EventType.VANISHED, entity);
        }
        body.shift(best.x, best.y, best.z);
        body.setHeight(Math.max(body.box.minY, world.terrain.highestUnder(body.box)));
        if (best.y < 0) {
            body.velocity.y = Math.min(0, body.velocity.y);
        }
        if (isFar) {
            // It has not passed through what lies between.
            body.previous.set(body.position());
            body.leaveGround();
        }
        hasMovedAny = true;
    }
}
