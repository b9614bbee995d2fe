package orbfall.core.bot;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.AttackType;
import orbfall.core.model.Behaviour;
import orbfall.core.model.Defense;
import orbfall.core.model.HitBox;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.world.AnimationState;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Works the strike button, and the footwork that goes with it. */
final class Fighting {
    private static final double STRIKING_RANGE = 0.95;

    /** An enemy that comes this near is dealt with before the plan goes on. */
    static final double THREAT_RANGE = 1.8;

    private static final int TICKS_BETWEEN_PRESSES = 6;

    /** Ticks before a blow at which it is time to be elsewhere. */
    private static final int DODGE_TICKS = 26;

    private final World world;
    private final Body body;
    private final Perception perception;
    private final Steering steering;
    private final int lag;

    Fighting(World world, Body body, Perception perception, Steering steering, BotType type) {
        this.world = world;
        this.perception = perception;
        this.steering = steering;
        this.body = body;
        lag = type.lag;
    }

    /** Whom to fight next of the wave that is on, if any of it is still up. */
    @Nullable
    Entity nextOfWave() {
        List<Entity> wave = world.progress.wave;
        return wave == null ? null : mostPressing(wave, Double.POSITIVE_INFINITY);
    }

    @Nullable
    Entity threat() {
        Entity foe = mostPressing(world.entities.all(), THREAT_RANGE);
        return foe != null
                        && foe.ai.alert
                        && Math.abs(perception.see(foe).y() - body.position().y()) <= Terrain.STEP
                ? foe
                : null;
    }

    /** The nearest enemy within a range, except that a mender comes first: it undoes the fight. */
    private @Nullable Entity mostPressing(List<Entity> candidates, double range) {
        Entity chosen = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (Entity entity : candidates) {
            Behaviour behaviour = entity.model.ai().behaviour();
            boolean isFoe = entity.model.kind() == Kind.ENEMY
                    && entity.isAlive()
                    && entity.isPresent()
                    && !entity.isFrozen()
                    && behaviour != Behaviour.BOLT;
            double distance = perception.see(entity).distance(body.position());
            double rank = behaviour == Behaviour.MEND ? distance / 4 : distance;
            if (isFoe && distance < range && rank < lowest) {
                chosen = entity;
                lowest = rank;
            }
        }
        return chosen;
    }

    Input fight(Entity foe) {
        Input dodge = body.grounded ? dodge() : null;
        if (dodge != null) {
            return dodge;
        }
        Vector3dc at = body.position();
        Vector3dc seen = perception.see(foe);
        double range = STRIKING_RANGE + foe.model.body().radius();
        double distance = Scalars.flatDistance(at, seen);
        if (!body.grounded && !foe.isFlying()) { // It may be over a gap.
            return steering.travel(seen);
        }
        if (isArmoured(foe) && foe.body.ahead(at) > -0.4 * distance && distance < range + 1) {
            return steering.sidestep(roundTheBack(foe));
        }
        if (distance > range || seen.y() < at.y() - 1) {
            return foe.isFlying() && distance < 4 ? Input.NONE : steering.travel(footingOf(foe, seen));
        }
        if (seen.y() > at.y() + 1) {
            return foe.isFlying() ? steering.leap(at) : steering.travel(seen);
        }
        boolean presses = world.run.tick % TICKS_BETWEEN_PRESSES == 0;
        return presses ? Input.move(seen.x() - at.x(), seen.z() - at.z()).with(Button.STRIKE) : Input.NONE;
    }

    /** One that teeters on an edge has no ground under its middle to find a way to. */
    private Vector3dc footingOf(Entity foe, Vector3dc seen) {
        boolean teeters = foe.body.grounded && world.terrain.topAt(seen.x(), seen.z()) == Terrain.VOID;
        return teeters ? steering.nearestGround(new Box().set(foe.body.box).grow(0.5, 0, 0.5)) : seen;
    }

    private static boolean isArmoured(Entity foe) {
        Defense defense = foe.model.health().defense(AttackType.NORMAL);
        return defense.backFactor() > defense.factor();
    }

    private Vector3dc roundTheBack(Entity foe) {
        Vector3d out = new Vector3d(body.position()).sub(foe.position());
        Vector3d round = new Vector3d(-out.z, 0, out.x);
        return round.mul(round.dot(foe.body.facing) > 0 ? -1 : 1).fma(1.3 - out.length(), out);
    }

    /** Steps out of a blast, or aside from a blow that striking first would not stop. */
    @Nullable
    Input dodge() {
        Vector3dc at = body.position();
        for (Entity other : world.entities.all()) {
            Vector3d out = new Vector3d(at).sub(other.position());
            if (other.model.is(ItemMode.BOMB) && other.body.grounded && out.length() < 2.5) {
                return steering.sidestep(out);
            }
            if (other.model.kind() == Kind.ENEMY && other.isAlive() && isAboutToHit(other)) {
                Vector3d aside = new Vector3d(-other.body.facing.z, 0, other.body.facing.x);
                return steering.sidestep(aside.mul(aside.dot(out) < 0 ? -1 : 1));
            }
        }
        return null;
    }

    private boolean isAboutToHit(Entity enemy) {
        AnimationState playback = enemy.playback;
        if (playback.animation.hits().isEmpty() || (playback.animation.dash() == 0 && !isArmoured(enemy))) {
            return false;
        }
        HitBox hit = playback.animation.hits().get(0);
        double reach = hit.reach() + playback.animation.dash() * (hit.to() - hit.from());
        double ahead = enemy.body.ahead(body.position());
        return !enemy.isFlying()
                && playback.frame >= Math.max(lag, hit.from() - DODGE_TICKS)
                && playback.frame <= hit.to()
                && ahead > -0.4
                && ahead < reach + 0.6
                && enemy.body.aside(body.position()) < hit.width() / 2 + 0.6;
    }
}
