package orbfall.core.control;

import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;

/** What any fighter's legs and arms can be told to do. */
final class FighterMoves {
    /** Slower than this, in units per tick, a fighter is shown standing. */
    private static final double STANDING = 0.01;

    private FighterMoves() {}

    /** Brings the level velocity toward a wanted one, by at most {@code acceleration}. */
    static void steer(Body body, double x, double z, double acceleration) {
        double changeX = x - body.velocity.x;
        double changeZ = z - body.velocity.z;
        double change = Scalars.length(changeX, changeZ);
        double share = change > acceleration ? acceleration / change : 1;
        body.velocity.add(changeX * share, 0, changeZ * share);
        body.driven = true;
    }

    /** Starts an attack, if there is that animation. The player's weapon has its own strikes, and an enemy's its swing. */
    static boolean attack(Entity entity, String animation) {
        Entity weapon = entity.weapon();
        Animation swing = weapon == null || (entity.model.kind() == Kind.ENEMY && !animation.equals(Animation.WIELD))
                ? null
                : weapon.model.animation(animation);
        if (swing != null) {
            entity.playback.play(swing);
        }
        boolean started = swing != null || entity.play(animation);
        if (started) {
            entity.vitals.stance = CombatState.ATTACKING;
        }
        return started;
    }

    /** Plays whichever of standing, running, rising and dropping fits the way a ready fighter moves. */
    static void animate(Entity entity) {
        Body body = entity.body;
        String name;
        if (body.grounded || entity.isFlying()) {
            name = Scalars.length(body.velocity.x, body.velocity.z) > STANDING ? Animation.RUN : Animation.IDLE;
        } else {
            name = body.velocity.y > 0 ? Animation.JUMP : Animation.DROP;
        }
        if (!entity.isPlaying(name)) {
            entity.play(name);
        }
    }
}
