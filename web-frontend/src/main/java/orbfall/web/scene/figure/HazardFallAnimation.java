package orbfall.web.scene.figure;

import orbfall.core.model.HazardType;
import orbfall.core.world.RespawnState;
import orbfall.core.world.World;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Animates the player's fall into a hazard before a respawn, differently for each type of hazard. */
final class HazardFallAnimation {
    private HazardFallAnimation() {}

    /** Replaces {@code stand}, the figure's transform, while the player is falling. */
    static void apply(World world, RespawnState respawn, float now, Matrix4x3f stand) {

        if (respawn.phase == null || respawn.phase == RespawnState.Phase.FADE_IN) {
            return;
        }
        float ticks = Math.max(0, respawn.elapsed + now - world.run.tick + 1);
        // Start from the point of contact, as the rules may have moved the body away. Only a funnel moves it in view.
        if (respawn.cause() != HazardType.SAND_FUNNEL) {
            stand.translation(new Vector3f(respawn.contact));
        }
        boolean isLava = respawn.hazard != null && respawn.hazard.spec.isLava();
        switch (isLava ? HazardType.TEMP_FIRE : respawn.cause()) {
            // Goes under, bobs up once, and sinks.
            case WATER -> stand.translate(0, -0.028f * ticks - 0.25f * wave(ticks * 0.25f), 0);
            case HOLE ->
                stand.translate(0, -0.22f * ticks, 0).rotateY(ticks * 0.35f).scale(1 - ticks / 50);
            // Tugs one way and the other, and goes down slowly.
            case HONEY ->
                stand.translate(0, -0.02f * ticks, 0)
                        .rotateZ(0.3f * wave(ticks * 0.22f))
                        .scale(1, 1 + 0.15f * wave(ticks * 0.44f), 1);
            case SAND_FUNNEL ->
                stand.translate(0, -Math.min(0.6f, 0.008f * ticks), 0).rotateY(ticks * ticks * 0.003f);
            // Hops, spinning.
            case SPIKES ->
                stand.translate(0, 0.3f + 0.8f * Math.abs(wave(ticks * 0.14f)), 0)
                        .rotateY(ticks * 0.5f);
            // Spins, and is twisted thin.
            case WALKABLE_SPIKE ->
                stand.rotateY(ticks * 0.4f).rotateZ(0.25f).scale(1 - ticks / 130, 1 + ticks / 170, 1 - ticks / 130);
            // Goes up like a rocket.
            case TEMP_FIRE ->
                stand.translate(0, 3.2f * (1 - (float) Math.exp(-ticks / 12)), 0)
                        .rotateY(ticks * 0.3f);
        }
    }

    private static float wave(float angle) {
        return (float) Math.sin(angle);
    }
}
