package orbfall.core.script;

import orbfall.core.combat.Damage;
import orbfall.core.combat.SmartBomb;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The functions that any level can {@code call}. */
final class BuiltIns {
    /** How sharply a homing shot turns, as a share of its speed each tick. A running player can shake it off. */
    private static final double HOMING = 0.04;

    private final World world;
    private final Damage damage;
    private final Vector3d toward = new Vector3d();

    BuiltIns(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
    }

    /** Says whether there is a function of that name. */
    boolean call(String name, @Nullable Entity self) {
        switch (name) {
            case "smart_bomb" -> SmartBomb.detonate(world, damage);
            case "homing" -> {
                // One that the shield has turned no longer wants the player.
                if (self != null && self.links.thrower == null) {
                    home(self.body);
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void home(Body shot) {
        Body target = world.player.body;
        double speed = shot.velocity.length();
        toward.set(target.position()).add(0, target.size.y() / 2, 0).sub(shot.position());
        if (speed > 0 && toward.lengthSquared() > 0) {
            shot.velocity.add(toward.normalize(speed * HOMING)).normalize(speed);
            shot.face(shot.velocity.x, shot.velocity.z);
        }
    }
}
