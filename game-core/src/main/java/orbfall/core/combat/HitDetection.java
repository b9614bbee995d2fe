package orbfall.core.combat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.AttackType;
import orbfall.core.model.HitBox;
import orbfall.core.model.Kind;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.world.AnimationState;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Vitals;
import orbfall.core.world.World;

/** Tests each live hit box, and everything in flight, against the bodies near it. */
public final class HitDetection {
    /** Physics stops a flying thing just short of a solid, and it must still count as hitting it. */
    private static final double GRAZE = 0.05;

    private final World world;
    private final Damage damage;
    private final HitResolver resolver;
    private final List<Entity> near = new ArrayList<>();
    private final Box area = new Box();

    public HitDetection(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
        resolver = new HitResolver(world, damage);
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Vitals vitals = world.entities.get(i).vitals;
            vitals.hitPause = Math.max(0, vitals.hitPause - 1);
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity attacker = world.entities.get(i);
            AnimationState playback = attacker.playback;
            List<HitBox> boxes = playback.animation.hits();
            for (int j = 0; j < boxes.size() && world.hasBudget(); j++) {
                world.budget.spend(1);
                if (boxes.get(j).isLiveAt(playback.frame) && !playback.ended && attacker.isAwake()) {
                    swing(attacker, boxes.get(j));
                }
            }
            if (attacker.isAwake() && isInFlight(attacker) && world.hasBudget()) {
                fly(attacker);
            }
        }
    }

    private void swing(Entity attacker, HitBox hit) {
        Body body = attacker.body;
        double radius = Scalars.length(Math.max(hit.reach(), hit.behind()), hit.width() / 2);
        world.bodyGrid.search(area.setAt(body.position()).grow(radius, 0, radius), near);
        resolver.markStruck(attacker);
        for (int i = 0; i < near.size() && !attacker.isKilled(); i++) {
            Entity victim = near.get(i);
            boolean isFriend = attacker.model.isFighter() && victim.model.kind() == attacker.model.kind();
            boolean isSpared = hit.enemiesOnly() ? victim.model.kind() != Kind.ENEMY : isFriend && !hit.friendlyFire();
            if (victim == attacker || isSpared || !touches(body, hit, victim)) {
                continue;
            }
            // One swing in a heap can cost most of what a tick has.
            if (!attacker.isPlayer() && !world.hasBudget()) {
                return;
            }
            if (victim.isCorpse() && !victim.isPlayer() && hit.attack().type() == AttackType.BURN) {
                damage.afflict(victim, hit.attack());
            }
            double x = victim.position().x() - body.position().x();
            double z = victim.position().z() - body.position().z();
            // A swing drives mostly the way its owner faces, so that the player can aim a victim at an edge.
            double bias = hit.round() ? 0 : 2 * Scalars.length(x, z) + 0.01;
            if (resolver.canLand(attacker, hit.attack(), victim)) {
                resolver.land(attacker, hit.attack(), victim, x + body.facing.x * bias, z + body.facing.z * bias);
            }
        }
    }

    private static boolean touches(Body attacker, HitBox hit, Entity victim) {
        double radius = victim.model.body().radius();
        double feet = attacker.position().y();
        // A step down is still in reach.
        if (victim.body.box.minY >= feet + hit.height() || victim.body.box.maxY <= feet - Terrain.STEP) {
            return false;
        }
        if (hit.round()) {
            return Scalars.flatDistance(attacker.position(), victim.position()) <= hit.reach() + radius;
        }
        double ahead = attacker.ahead(victim.position());
        return ahead <= hit.reach() + radius
                && ahead >= -hit.behind() - radius
                && attacker.aside(victim.position()) <= hit.width() / 2 + radius;
    }

    /** Hits the first thing along this tick's flight, but never the one who shot or threw it. */
    private void fly(Entity missile) {
        Body body = missile.body;
        Entity owner = missile.links.owner();
        world.bodyGrid.search(body.sweep(area).grow(GRAZE, 0, GRAZE), near);
        resolver.markStruck(missile);
        Entity first = null;
        double earliest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            Entity victim = near.get(i);
            if (victim != missile && victim != owner && resolver.canLand(missile, missile.model.impact(), victim)) {
                double entry = area.set(victim.body.box)
                        .grow(GRAZE, 0, GRAZE)
                        .entryOf(body.previous, body.position(), body.size);
                first = entry < earliest ? victim : first;
                earliest = Math.min(earliest, entry);
            }
        }
        if (first != null) {
            double x = body.position().x() - body.previous.x;
            double z = body.position().z() - body.previous.z;
            resolver.land(missile, missile.model.impact(), first, x, z);
            if (missile.links.thrower != null && !missile.model.isShot()) {
                // It drops where it struck, instead of sailing on.
                body.velocity.mul(0.15, 1, 0.15);
            }
        }
    }

    private static boolean isInFlight(Entity entity) {
        return entity.links.thrower != null || entity.model.isShot() || entity.model.is(LifetimeSpec.Subtype.ICICLE);
    }
}
