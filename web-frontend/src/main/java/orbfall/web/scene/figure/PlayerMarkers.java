package orbfall.web.scene.figure;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.render.Colour;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import orbfall.web.look.Looks;
import orbfall.web.look.Seat;
import org.joml.Vector3f;

/** Draws what tells several players apart, and what each is waiting for: their shape, a bubble, a revival's dial. */
final class PlayerMarkers {
    /** A badge's radius, as a share of the picture's shorter side. */
    private static final float BADGE_SIZE = 0.022f;

    /** How near the picture's edge a badge may go, as a share of the way from its middle. */
    private static final float BADGE_LIMIT = 0.92f;

    /** Tiles from the top of a hero's body to that of the tallest hat. */
    private static final float HAT_HEIGHT = 0.75f;

    // In tiles across the picture: a badge is gone this near a friend's middle, and comes back over that much more.
    private static final float FIGURE_RADIUS = 0.65f;
    private static final float FADING_DISTANCE = 0.2f;

    private static final float MARKER_RADIUS = 0.8f;
    private static final float DIAL_RADIUS = 1.5f;
    private static final float BUBBLE_RADIUS = 1.05f;
    private static final float INFLATING_TICKS = 8;
    private static final int REVIVAL = 0xfff6e0;

    private final World world;
    private final Looks looks;
    private final Vector3f at = new Vector3f();
    private final Vector3f friend = new Vector3f();

    PlayerMarkers(World world, Looks looks) {
        this.world = world;
        this.looks = looks;
    }

    /** {@code floor} is the height of what lies under the player. */
    @OnDemand(Part.REST)
    void draw(Frame frame, Player player, FigureAnimator animator, float floor) {
        Seat seat = looks.seat(player.seat);
        boolean isStaged = world.staging.isScene || world.progress.ending != null;
        at.set(animator.position).y = floor + 2 * FigureDecals.ABOVE_GROUND;
        boolean isOverGround = Float.isFinite(floor) && !player.isRespawning() && !player.isCarried();
        if (player.isFloating()) {
            drawBubble(frame, player, animator, seat);
        } else if (isOverGround && !isStaged) {
            drawOnGround(frame, player, seat);
        }
        if (!isStaged && !player.carriesFriend() && world.players.size() > 1) {
            drawBadge(frame, player, animator, seat);
        }
    }

    private void drawOnGround(Frame frame, Player player, Seat seat) {
        float radius = MARKER_RADIUS * (float) player.entity.model.body().scale();
        // A flat sprite's top is toward +z, so it is turned to point up the picture.
        float angle = frame.camera.heading + (float) Math.PI;
        frame.addSprite(Sprite.MARKER, at, radius, seat.colour(), 0.95f, angle, seat.marker());
        if (player.entity.isCorpse() && !world.players.areAllDown()) {
            float progress = player.reviveTicks / (float) Player.REVIVE_TICKS;
            frame.addSprite(Sprite.DIAL, at, DIAL_RADIUS, REVIVAL, 1, angle, progress);
            frame.addSprite(Sprite.GLOW, at, 2 * progress, REVIVAL, 0.6f);
        }
    }

    private void drawBubble(Frame frame, Player player, FigureAnimator animator, Seat seat) {
        float scale = (float) player.entity.model.body().scale();
        float size = scale * (float) Scalars.ease(Math.min(1, player.floatTicks / INFLATING_TICKS));
        float wobble = 0.05f * (float) Math.sin(frame.seconds * 9 + player.seat);
        at.set(animator.position).add(0, (player.isDown() ? 0.3f : 0.8f) * scale, 0);
        int colour = Colour.mix(seat.colour(), Colour.WHITE, 0.35f);
        frame.addSprite(Sprite.BUBBLE, at, BUBBLE_RADIUS * size * (1 + wobble), colour, 1);
        frame.narrowLastSprite(1 - 2 * wobble);
    }

    /** It keeps its size however far back the camera is, and stops at the picture's edge for a player beyond that. */
    private void drawBadge(Frame frame, Player player, FigureAnimator animator, Seat seat) {
        Camera camera = frame.camera;
        camera.view.transformPosition(at.set(animator.position).add(0, height(player), 0));
        at.z = Math.min(at.z, -camera.distance / 2);
        float halfHeight = -at.z * camera.lens / 2;
        float radius = 2 * BADGE_SIZE * halfHeight * Math.min(1, camera.aspect);
        float side = BADGE_LIMIT * halfHeight * camera.aspect;
        at.x = (float) Scalars.clamp(at.x, -side, side);
        at.y = (float) Scalars.clamp(at.y + radius, -BADGE_LIMIT * halfHeight, BADGE_LIMIT * halfHeight);
        float opacity = opacityOverFriends(camera, player);
        at.rotateX(-camera.pitch).rotateY(camera.heading).add(camera.eye);
        frame.addSprite(Sprite.BADGE, at, radius, seat.colour(), opacity, 0, seat.marker());
    }

    /** A badge fades where it would lie on a friend who stands behind, and seem to be theirs. */
    private float opacityOverFriends(Camera camera, Player player) {
        float opacity = 1;
        for (int i = 0; i < world.players.size(); i++) {
            camera.view.transformPosition(
                    friend.set(world.players.get(i).entity.position()).add(0, 1, 0));
            friend.z = at.z;
            if (world.players.get(i) != player && !player.isFloating()) {
                opacity = Math.min(opacity, (friend.distance(at) - FIGURE_RADIUS) / FADING_DISTANCE);
            }
        }
        return Math.max(0, opacity);
    }

    private static float height(Player player) {
        Entity entity = player.entity;
        float scale = (float) entity.model.body().scale();
        float standing = (float) entity.body.size.y() + HAT_HEIGHT * scale;
        float top = player.isFloating() ? Math.max(2 * scale, standing) : entity.isCorpse() ? 0.9f * scale : standing;
        return top + (entity.isBurdened() ? 0.6f : 0);
    }
}
