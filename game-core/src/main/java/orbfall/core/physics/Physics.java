package orbfall.core.physics;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.ItemMode;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.EntityList;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** The physics phase of a tick: gravity, friction, riding and jostling. {@link Mover} does the colliding. */
public final class Physics {
    /** Units per tick, per tick. */
    public static final double GRAVITY = 0.01;

    /** Falling faster than rising makes a jump feel weighty. */
    public static final double FALL_GRAVITY = 0.0135;

    private static final double FASTEST_FALL = 0.45;

    /** The share of its speed that a sliding body keeps each tick. */
    public static final double SLIDE = 0.8;

    private static final double ICE_SLIDE = 0.95;
    private static final double CRAWL = 0.002;

    /** A taller stack still holds, but its top follows a tick late. Bounds the recursion. */
    private static final int TALLEST_STACK = 16;

    /** In units per tick: the most that the grid of solids allows for. A fast one would otherwise fill every cell. */
    private static final double FASTEST_SOLID = 4;

    private final World world;
    private final FloorIndex floors;
    private final Mover mover;
    private final CrowdSeparation separation;
    private final Ejection ejection;

    /** The solids and the riders that have moved in this tick. */
    private final List<Entity> moved = new ArrayList<>();

    /** Those that have a host, while this tick's moves are under way. */
    private final List<Entity> attached = new ArrayList<>();

    private final Box area = new Box();

    public Physics(World world) {
        this.world = world;
        floors = new FloorIndex(world);
        mover = new Mover(world, floors);
        separation = new CrowdSeparation(world);
        ejection = new Ejection(world);
    }

    public void tick() {
        EntityList entities = world.entities;
        // Fixed bodies go first, so that everything else collides with where platforms now are.
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            Body body = entity.body;
            body.previous.set(body.position());
            if (entity.model.body().fixed() && entity.isAwake()) {
                body.shift(body.velocity.x, body.velocity.y, body.velocity.z);
                body.movedAt = world.age;
            }
            separation.add(entity);
            noteIfAttached(entity);
        }
        separation.finish();
        floors.refill();
        for (int i = 0; i < entities.size(); i++) {
            move(entities.get(i), 0);
        }
        finishMoves();
    }

    /** Stands in for {@link #tick} under a hold: only what ignores holds moves, with what it carries. */
    public void tickHeld() {
        EntityList entities = world.entities;
        for (int i = 0; i < entities.size(); i++) {
            Body body = entities.get(i).body;
            body.previous.set(body.position());
            noteIfAttached(entities.get(i));
            if (body.ignoresHolds) {
                body.shift(body.velocity.x, body.velocity.y, body.velocity.z);
            }
        }
        for (int i = 0; i < entities.size(); i++) {
            rideHeld(entities.get(i), 0);
        }
        finishMoves();
    }

    private void finishMoves() {
        followHosts();
        index();
        world.budget.beginPhase();
        if (ejection.tick(moved)) {
            followHosts();
            index();
        }
        attached.clear();
    }

    private void noteIfAttached(Entity entity) {
        if (!entity.isLoose()) {
            attached.add(entity);
        }
    }

    private void rideHeld(Entity entity, int stackHeight) {
        Body body = entity.body;
        Entity carrier = body.carrier;
        if (carrier != null && carrier.isSolid() && stackHeight < TALLEST_STACK && !body.hasMoved()) {
            rideHeld(carrier, stackHeight + 1);
            if (carrier.body.hasMoved() && world.hasBudget()) {
                mover.ride(entity, carrier.body);
            }
        }
    }

    /** A host is nearly always earlier in the list than what it has, so a chain of them follows in one pass. */
    private void followHosts() {
        for (int i = 0; i < attached.size(); i++) {
            Entity host = attached.get(i).links.host;
            if (host != null) {
                Attachments.follow(attached.get(i), host.body);
            }
        }
    }

    /** Refills the grids of entities. */
    public void index() {
        world.bodyGrid.clear();
        world.solidGrid.clear();
        world.weaponGrid.clear();
        world.deadGrid.clear();
        moved.clear();
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            Body body = entity.body;
            if (entity.isPresent()) {
                world.bodyGrid.add(entity, body.box);
            }
            if (entity.model.is(ItemMode.WEAPON) && entity.isLoose()) {
                world.weaponGrid.add(entity, body.box);
            }
            if ((entity.isSolid() || body.carrier != null) && body.hasMoved()) {
                moved.add(entity);
            }
            if (entity.death != null) {
                world.deadGrid.add(entity, body.box);
            }
            if (entity.isSolid()) {
                // Searched while the next tick's moves are under way, so allow for this one's own.
                double margin = 0.5 + Math.min(body.velocity.length(), FASTEST_SOLID);
                world.solidGrid.add(entity, area.set(body.box).grow(margin, 0, margin));
            }
        }
    }

    private void move(Entity entity, int stackHeight) {
        Body body = entity.body;
        if (body.movedAt == world.age || !entity.isPresent() || !entity.isLoose() || !world.hasBudget()) {
            return;
        }
        body.movedAt = world.age;
        Entity carrier = body.carrier;
        if (carrier != null && stackHeight < TALLEST_STACK) {
            move(carrier, stackHeight + 1);
        }
        if (carrier != null && carrier.isSolid()) {
            mover.ride(entity, carrier.body);
        }
        if (entity.isAwake() && (entity.model.is(ItemMode.EFFECT) || body.ghost)) {
            body.shift(body.velocity.x, body.velocity.y, body.velocity.z);
        } else if (entity.isAwake() && !entity.model.body().fixed()) {
            accelerate(entity);
            mover.move(entity, body.velocity.x + body.nudgeX, body.velocity.y, body.velocity.z + body.nudgeZ);
        }
        if (entity.isSteered() && entity.isAwake()) {
            body.velocity.zero();
        }
        floors.noteMove(entity);
        body.driven = false;
        body.buoyed = false;
    }

    private static void accelerate(Entity entity) {
        if (entity.model.isShot()) {
            return;
        }
        Body body = entity.body;
        Vector3d velocity = body.velocity;
        if (velocity.y > -FASTEST_FALL && !entity.isFlying() && !body.buoyed) {
            double pull = (velocity.y > 0 ? GRAVITY : FALL_GRAVITY)
                    * entity.model.body().gravity();
            velocity.y = Math.max(velocity.y - pull, -FASTEST_FALL);
        }
        if ((body.grounded || entity.isFlying()) && !body.driven) {
            double slide = entity.isIceBlock() ? ICE_SLIDE : SLIDE;
            double kept = Scalars.length(velocity.x, velocity.z) < CRAWL ? 0 : slide;
            velocity.x *= kept;
            velocity.z *= kept;
        }
    }
}
