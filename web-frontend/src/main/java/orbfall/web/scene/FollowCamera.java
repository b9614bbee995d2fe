package orbfall.web.scene;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.model.Hold;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.scene.figure.OrbCelebration;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Follows the player, or the middle of several, from a fixed heading, a little ahead of where they are going. */
final class FollowCamera {
    private static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);
    private static final float HEADING = 8 * RADIANS_PER_DEGREE;
    private static final float PITCH = 40 * RADIANS_PER_DEGREE;
    private static final float TITLE_PITCH = 24 * RADIANS_PER_DEGREE;
    private static final float LENS = 28 * RADIANS_PER_DEGREE;
    private static final float DISTANCE = 30;
    private static final float DISTANCE_WHEN_SMALL = 26;

    /** Below this aspect ratio the camera backs away, so that it shows as much to each side. */
    private static final float NARROWEST_ASPECT = 0.95f;

    // Changes to the camera's distance, as shares of it: on a screw platform, at the title, and for an orb or a death.
    private static final float PULL_BACK = 0.17f;
    private static final float STAND_BACK = 0.4f;
    private static final float CLOSE_IN = 0.42f;

    private static final float SURVEY_PITCH = 46 * RADIANS_PER_DEGREE;

    /** Tiles of sky round a room in the overview. A room that is too large for that is shown only round the player. */
    private static final float SURVEY_MARGIN = 6;

    private static final float FARTHEST_SURVEY = 110;

    /** In units: how far a script's hardest shake moves the focus. */
    private static final float HARDEST_SHAKE = 0.5f;

    /** A script's shake dies away in this many ticks. */
    private static final float SHAKE_TICKS = 30;

    /** In ticks. A rewind or a rollback never jumps farther than this between two frames. */
    private static final int LONGEST_GLIDE = 30;

    private static final float LOOK_AHEAD_TICKS = 20;

    /** The share of the way to its target that the camera covers in a tick. */
    private static final float EASING = 0.055f;

    /** How near a room's sides the focus may come, as a share of half the picture: any nearer and it is half sky. */
    private static final float SIDE_MARGIN = 0.72f;

    private static final float END_MARGIN = 5;

    /** The ground far from the camera takes up less of the picture, so look a little beyond the player. */
    private static final float NORTHWARD = 2.2f;

    private final World world;
    private final ViewOptions viewOptions;
    private final Vector3f target = new Vector3f();
    private final Vector3f focus = new Vector3f();
    private final Vector3f previous = new Vector3f();
    private final Vector3f subject = new Vector3f();
    private final Eased pullBack = new Eased();
    private final Eased closeUp = new Eased();
    private final Eased title = new Eased();
    private final Eased survey = new Eased();
    private final ScriptedCamera shots;
    private final PlayerGroup group;
    private final GroupFraming framing;
    private final Camera unframed = new Camera();
    private float shake;
    private int closeUntil;

    /** A share from 0 to 1 that comes and goes smoothly. */
    private static final class Eased {
        private float before;
        private float now;

        void tick(boolean isOn) {
            before = now;
            now += ((isOn ? 1 : 0) - now) * EASING;
        }

        void cut(boolean isOn) {
            now = isOn ? 1 : 0;
            before = now;
        }

        float at(float between) {
            return before + (now - before) * between;
        }
    }

    FollowCamera(World world, ViewOptions viewOptions) {
        this.world = world;
        this.viewOptions = viewOptions;
        shots = new ScriptedCamera(world, viewOptions);
        group = new PlayerGroup(world);
        framing = new GroupFraming(group, viewOptions);
        cut();
    }

    void observe(Event event) {
        if (event.type == EventType.RESPAWN) {
            cut();
        } else if (event.type == EventType.HIT) {
            boolean isHeavy = event.damage > 1 || Player.IDS.contains(event.entity);
            shake = Math.max(shake, isHeavy ? 0.11f : 0.035f);
        } else if (event.type == EventType.EXPLODED || event.type == EventType.SMART_BOMB) {
            shake = 0.16f;
        } else if (event.type == EventType.ORB) {
            closeUntil = event.tick + OrbCelebration.TICKS;
        }
    }

    void tick() {
        previous.set(focus);
        group.tick();
        if (world.hold() == null) {
            retarget();
        }
        focus.lerp(target, EASING);
        pullBack.tick(world.cameraHolder != null);
        closeUp.tick(world.run.tick < closeUntil || world.players.areAllDown());
        title.tick(viewOptions.isTitle);
        survey.tick(world.imposedHold == Hold.PAUSE);
        frame(shots.tick(group.middle, focus.y, LENS, /* cuts= */ false));
        float left = 1 - (world.run.tick - world.staging.shakenAt) / SHAKE_TICKS;
        shake = Math.max(shake * 0.8f, HARDEST_SHAKE * (float) world.staging.shake * left);
    }

    /** Call when time has jumped by so many ticks, either way. It glides through a short jump, and cuts across a long one. */
    void followJump(int ticks) {
        shake = 0;
        closeUntil = world.run.tick < closeUntil - OrbCelebration.TICKS ? 0 : closeUntil;
        if (ticks > LONGEST_GLIDE) {
            cut();
            return;
        }
        for (int i = 0; i < ticks; i++) {
            // A tick leaves the target alone under a hold, and the jump may have led into one.
            retarget();
            tick();
        }
    }

    void aim(Camera camera, float between) {
        float time = world.run.tick + between;
        aimAtMiddle(camera, between);
        framing.apply(camera, between);
        camera.focus.fma(viewOptions.isCalm ? 0 : shake, subject.set(Math.sin(time * 1.9), Math.cos(time * 2.3), 0));
        takeInTheRoom(camera, viewOptions.isCalm ? (world.imposedHold == Hold.PAUSE ? 1 : 0) : survey.at(between));
        camera.aim(viewOptions.aspect);
    }

    /** Sets the camera as for a lone player in the middle of the group. */
    private void aimAtMiddle(Camera camera, float between) {
        float time = world.run.tick + between;
        float liveliness = viewOptions.isCalm ? 0 : 1;
        float close = closeUp.at(between) * liveliness;
        float far = title.at(between) * liveliness;
        group.previousMiddle.lerp(group.middle, between, subject).y = focus.y + 1;
        previous.lerp(focus, between, camera.focus).lerp(subject, close * 0.85f);
        camera.focus.add(0, 3 * far, 0);
        camera.heading = HEADING + far * (0.12f + 0.16f * (float) Math.sin(time * 0.003));
        camera.pitch = PITCH + (TITLE_PITCH - PITCH) * far;
        camera.lens = LENS;
        camera.distance = distance() * (1 + PULL_BACK * pullBack.at(between) + STAND_BACK * far - CLOSE_IN * close);
        shots.apply(camera, between, 1 - Math.max(close, far));
    }

    private void frame(boolean cuts) {
        aimAtMiddle(unframed, 1);
        framing.tick(unframed, shots.weight(), !viewOptions.isTitle && !shots.isCinematic(), cuts);
    }

    /** Backs the camera away, while the map is open, until the whole room is in the picture. */
    private void takeInTheRoom(Camera camera, float share) {
        Terrain terrain = world.terrain;
        float needed = Math.max(
                        (terrain.width + SURVEY_MARGIN) / viewOptions.aspect,
                        terrain.depth * (float) Math.sin(SURVEY_PITCH) + SURVEY_MARGIN + 5)
                / LENS;
        if (needed < FARTHEST_SURVEY) {
            camera.focus.lerp(
                    subject.set(terrain.width / 2f, (float) world.level.start().y() + 1.2f, terrain.depth / 2f), share);
        }
        camera.distance += (Math.min(needed, FARTHEST_SURVEY) - camera.distance) * share;
        camera.pitch += (SURVEY_PITCH - camera.pitch) * share;
    }

    private float distance() {
        return (viewOptions.isSmall ? DISTANCE_WHEN_SMALL : DISTANCE)
                * Math.max(1, NARROWEST_ASPECT / viewOptions.aspect);
    }

    private void cut() {
        group.cut();
        retarget();
        previous.set(focus.set(target));
        pullBack.cut(false);
        closeUp.cut(false);
        title.cut(viewOptions.isTitle);
        frame(shots.tick(group.middle, focus.y, LENS, /* cuts= */ true));
    }

    private void retarget() {
        Vector3fc at = group.middle;
        float ahead = viewOptions.isCalm ? 0 : LOOK_AHEAD_TICKS;
        float halfWidth = distance() * viewOptions.aspect * LENS / 2;
        target.x = within(at.x() + group.velocity.x * ahead, world.terrain.width, halfWidth * SIDE_MARGIN);
        target.z = within(at.z() + group.velocity.z * ahead / 2 - NORTHWARD, world.terrain.depth, END_MARGIN);
        Entity holder = world.cameraHolder;
        if (holder != null) {
            target.x += (float) Scalars.clamp((holder.position().x() - at.x()) / 2, -END_MARGIN, END_MARGIN);
            target.z += (float) Scalars.clamp((holder.position().z() - at.z()) / 2, -NORTHWARD, NORTHWARD);
        }
        // The height follows the ground and not each jump, which would cause motion sickness.
        target.y = group.ground;
    }

    private static float within(double place, int extent, float margin) {
        float inset = Math.min(margin, extent / 2f);
        return (float) Scalars.clamp(place, inset, extent - inset);
    }
}
