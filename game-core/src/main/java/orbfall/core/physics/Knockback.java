package orbfall.core.physics;

import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import org.joml.Vector3dc;

/** What a blow does to a fighter's footing, whether or not it kills. */
public final class Knockback {
    // A blow that was no knockdown, yet finishes its victim, still has to topple it.
    private static final double TOPPLE_PUSH = 0.06;
    private static final double TOPPLE_LIFT = 0.11;

    private Knockback() {}

    /** Throws a fighter off its feet. {@code away} is a level unit vector. */
    public static void down(Entity entity, Attack attack, Vector3dc away) {
        entity.vitals.stance = CombatState.DOWN;
        entity.play(Animation.FALL);
        entity.body.face(-away.x(), -away.z());
        if (!entity.model.body().fixed()) {
            double push = attack.knocksDown() ? attack.push() : TOPPLE_PUSH;
            double lift = attack.knocksDown() ? attack.lift() : TOPPLE_LIFT;
            entity.body.velocity.set(away.x() * push, entity.model.body().gravity() == 0 ? 0 : lift, away.z() * push);
            entity.body.leaveGround();
        }
    }

    /** Staggers a fighter backward. A model with no flinch animation stands its ground. */
    public static void back(Entity entity, Attack attack, Vector3dc away) {
        if (entity.play(Animation.FLINCH)) {
            entity.vitals.stance = CombatState.FLINCHING;
            if (!entity.model.body().fixed()) {
                entity.body.velocity.set(away.x() * attack.push(), entity.body.velocity.y, away.z() * attack.push());
            }
        }
    }

    /** Whether a body that was knocked down has come to the ground, or never will. */
    public static boolean hasLanded(Entity entity) {
        return entity.body.grounded
                || entity.model.body().fixed()
                || (entity.model.body().gravity() == 0 && entity.death != null);
    }
}
