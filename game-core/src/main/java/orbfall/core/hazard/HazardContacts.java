package orbfall.core.hazard;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.combat.Damage;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.Build;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the bodies that have entered a hazard or passed the fall limit, and deals with each. */
public final class HazardContacts {
    /** How long a placed entity waits in a hazard before it reappears at its start. */
    private static final int RETURN_TICKS = 120;

    /** An item that has strayed farther than this no longer lies where it was placed. */
    private static final double STRAY = 0.25;

    private final World world;
    private final Respawns respawns;
    private final Damage damage;

    private final List<Hazard> near = new ArrayList<>();
    private final Box swept = new Box();

    public HazardContacts(World world, Respawns respawns, Damage damage) {
        this.world = world;
        this.respawns = respawns;
        this.damage = damage;
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (entity.away > 0) {
                waitInHazard(entity);
            } else if (!entity.isKilled() && entity.isLoose()) {
                Hazard hazard = ignoresHazards(entity) ? null : firstEntered(entity.body);
                if (hazard != null) {
                    enter(entity, hazard);
                } else if (entity.position().y() < world.fallLimit()) {
                    lose(entity, HazardType.HOLE, entity.position().y());
                }
            }
        }
    }

    private static boolean ignoresHazards(Entity entity) {
        Model model = entity.model;
        Build build = model.build();
        if (build.fixed() || build.ignoreWater() || entity.isFlyingAway()) {
            return true;
        }
        if (model.is(ItemMode.SCENERY) || model.is(ItemMode.EFFECT) || model.is(ItemMode.PROJECTILE)) {
            return true;
        }
        if (build.flies() && entity.death == null) {
            return !build.killOnFall();
        }
        return model.kind() == Kind.ITEM
                && entity.placed
                && Scalars.flatDistance(entity.position(), entity.start) < STRAY;
    }

    /** Looks along the whole of this tick's move, so that no body is too fast to be noticed. */
    private @Nullable Hazard firstEntered(Body body) {
        Vector3dc at = body.position();
        world.hazardGrid.search(body.sweep(swept), near);
        Hazard first = null;
        double earliest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            Box box = near.get(i).box;
            double entry = box.overlaps(swept) ? box.entryOf(body.previous, at, body.size) : earliest;
            if (entry < earliest) {
                earliest = entry;
                first = near.get(i);
            }
        }
        return first;
    }

    private void enter(Entity entity, Hazard hazard) {
        HazardSpec spec = hazard.spec;
        world.emit(EventType.HAZARD, entity).name = hazard.id;
        if (spec.type() == HazardType.WATER) {
            world.emit(EventType.SPLASHED, entity).at.y = hazard.box.maxY;
        }
        if (entity == world.player && entity.isAlive() && spec.damage() > 0) {
            damage.harm(entity, Attack.harm(spec.damage(), AttackType.NORMAL), KillTrigger.PIT);
        }
        if (!entity.isKilled()) {
            lose(entity, spec.type(), spec.holdSpace());
        }
    }

    private void lose(Entity entity, HazardType cause, double holdSpace) {
        if (entity == world.player && entity.isAlive()) {
            respawns.begin(cause, holdSpace);
        } else if (entity == world.player) {
            Lifecycle.loseLife(world);
        } else if (isReturned(entity)) {
            entity.body.place(new Vector3d(entity.position()).setComponent(1, holdSpace));
            entity.away = RETURN_TICKS;
        } else {
            Lifecycle.kill(world, entity, pitTrigger(entity));
        }
    }

    private boolean isReturned(Entity entity) {
        Build build = entity.model.build();
        if (entity.model.kind() == Kind.ITEM) {
            return entity.isAlive() && build.essential();
        }
        return entity.isAlive() && (world.party.contains(entity) || (entity.placed && !build.killOnFall()));
    }

    private static KillTrigger pitTrigger(Entity entity) {
        if (entity.model.isObstacle()) {
            return KillTrigger.TAKE_DAMAGE_OBSTACLE_PIT;
        }
        if (entity.links.mount != null) {
            return KillTrigger.TAKE_DAMAGE_BIKER_PIT;
        }
        return entity.isPlain() ? KillTrigger.PIT : KillTrigger.TAKE_DAMAGE_COMMON_PIT;
    }

    private void waitInHazard(Entity entity) {
        if (world.party.contains(entity)) {
            Party.rejoin(world, entity);
        } else if (--entity.away == 0) {
            entity.body.place(entity.start);
            entity.vitals.recover();
            entity.links.thrower = null;
            entity.play(Animation.IDLE);
        }
    }
}
