package orbfall.web.scene.figure;

import orbfall.core.world.Respawn;
import orbfall.core.world.World;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** The player's way out of the picture in a respawn. The rules have already put the body out of sight. */
final class Plunge {
    private Plunge() {}

    /** Replaces {@code stand} while the player is on the way down. */
    static void apply(World world, float now, Matrix4x3f stand) {
        Respawn respawn = world.respawn;
        if (respawn.phase == null || respawn.phase == Respawn.Phase.FADE_IN) {
            return;
        }
        int before = respawn.phase == Respawn.Phase.FADE_OUT ? Respawn.Phase.ANIMATION.ticks : 0;
        float ticks = before + respawn.ticks + now - world.run.tick + 1;
        stand.translation(new Vector3f(respawn.contact));
        switch (respawn.cause) {
            // Goes under, bobs up once, and sinks.
            case WATER -> stand.translate(0, -0.028f * ticks - 0.25f * (float) Math.sin(ticks * 0.25), 0);
            case HOLE ->
                stand.translate(0, -0.22f * ticks, 0).rotateY(ticks * 0.35f).scale(1 - ticks / 50);
        }
    }
}
