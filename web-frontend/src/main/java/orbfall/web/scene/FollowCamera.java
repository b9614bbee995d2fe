package orbfall.web.scene;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.render.Camera;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Follows the player from a fixed heading, a little ahead of where they are going. */
final class FollowCamera {
    private static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);
    private static final float HEADING = 8 * RADIANS_PER_DEGREE;
    private static final float PITCH = 40 * RADIANS_PER_DEGREE;
    private static final float LENS = 28 * RADIANS_PER_DEGREE;
    private static final float DISTANCE = 30;

    /** A narrower picture backs away, so as to show as much to each side as this one would. */
    private static final float NARROWEST_ASPECT = 1.2f;

    /** How much farther off it stands while a screw platform has it. */
    private static final float PULL_BACK = 5;

    private static final float LOOK_AHEAD_TICKS = 20;

    /** The share of the way to its target that the camera covers in a tick. */
    private static final float EASING = 0.055f;

    /** How near a room's sides the focus may come, in tiles: any nearer and the picture is half sky. */
    private static final float SIDE_MARGIN = 9.5f;

    private static final float END_MARGIN = 5;

    /** The ground far from the camera takes up less of the picture, so look a little beyond the player. */
    private static final float NORTHWARD = 3.2f;

    private final World world;
    private final Vector3f target = new Vector3f();
    private final Vector3f focus = new Vector3f();
    private final Vector3f previous = new Vector3f();
    private float shake;
    private float pullBack;

    FollowCamera(World world) {
        this.world = world;
        cut();
    }

    void observe(Event event) {
        if (event.type == EventType.RESPAWN) {
            cut();
        } else if (event.type == EventType.HIT) {
            boolean isHeavy = event.amount > 1 || event.entity.equals(world.player.id);
            shake = Math.max(shake, isHeavy ? 0.11f : 0.035f);
        } else if (event.type == EventType.EXPLODED || event.type == EventType.SMART_BOMB) {
            shake = 0.16f;
        }
    }

    void tick() {
        previous.set(focus);
        if (world.hold() == null) {
            retarget();
        }
        focus.lerp(target, EASING);
        pullBack += ((world.cameraHolder == null ? 0 : PULL_BACK) - pullBack) * EASING;
        shake *= 0.8f;
    }

    void aim(Camera camera, float between, float aspect) {
        float time = world.run.tick + between;
        previous.lerp(focus, between, camera.focus);
        camera.focus.add(shake * (float) Math.sin(time * 1.9), shake * (float) Math.cos(time * 2.3), 0);
        camera.heading = HEADING;
        camera.pitch = PITCH;
        camera.lens = LENS;
        camera.distance = (DISTANCE + pullBack) * Math.max(1, NARROWEST_ASPECT / aspect);
        camera.aim(aspect);
    }

    private void cut() {
        target.y = (float) world.player.position().y();
        retarget();
        previous.set(focus.set(target));
        pullBack = 0;
    }

    private void retarget() {
        Body body = world.player.body;
        Vector3dc at = body.position();
        target.x = within(at.x() + body.velocity.x * LOOK_AHEAD_TICKS, world.terrain.width, SIDE_MARGIN);
        target.z = within(at.z() + body.velocity.z * LOOK_AHEAD_TICKS / 2 - NORTHWARD, world.terrain.depth, END_MARGIN);
        Entity holder = world.cameraHolder;
        if (holder != null) {
            target.x += (float) Scalars.clamp((holder.position().x() - at.x()) / 2, -END_MARGIN, END_MARGIN);
            target.z += (float) Scalars.clamp((holder.position().z() - at.z()) / 2, -NORTHWARD, NORTHWARD);
        }
        // Following every jump would be seasick, so the height changes only with the ground's.
        if (body.grounded || at.y() > target.y + 2) {
            target.y = (float) at.y();
        }
    }

    private static float within(double place, int extent, float margin) {
        float inset = Math.min(margin, extent / 2f);
        return (float) Scalars.clamp(place, inset, extent - inset);
    }
}
