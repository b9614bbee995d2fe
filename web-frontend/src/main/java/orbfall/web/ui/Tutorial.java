package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.model.Animation;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.Kind;
import orbfall.core.model.Loadout;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Prompts a control where it would help, once the player has had time to find it, and never after they have used it.
 */
final class Tutorial {
    /** Ticks for which a need must last before it is prompted. */
    private static final int PATIENCE = 40;

    /** Ticks after which a lesson about friends is dropped, as a player may well not want it. */
    private static final int LONGEST_OFFER = 400;

    private static final double NEAR = 2.4;

    /** In tiles: a friend who is farther off than this may be out of reach, and one nearer than that can be lifted. */
    private static final double FAR_FROM_FRIEND = 6;

    private static final double BESIDE_FRIEND = 1.3;

    /** What can be taught, the most pressing first. Use has a prompt of its own, on whatever it would use. */
    enum Lesson {
        MOVE,
        STRIKE,
        THROW,
        SHIELD,
        ICICLE,
        JUMP,
        FLOAT,
        LIFT
    }

    private final List<Lesson> unlearnt = new ArrayList<>(List.of(Lesson.values()));
    private final Box ahead = new Box();
    private final List<Entity> bodies = new ArrayList<>();
    private final List<Hazard> hazards = new ArrayList<>();
    private @Nullable Lesson needed;
    private int neededFor;
    private int floatOfferedFor;
    private int liftOfferedFor;

    @Nullable
    Lesson lesson() {
        return neededFor >= (needed == Lesson.FLOAT ? 3 * PATIENCE : PATIENCE) ? needed : null;
    }

    /** Call after each tick. */
    void tick(World world, Player player) {
        Lesson first = null;
        for (int i = unlearnt.size() - 1; i >= 0 && world.hold() == null; i--) {
            if (isDone(unlearnt.get(i), world, player)) {
                unlearnt.remove(i);
            } else if (isNeeded(unlearnt.get(i), world, player)) {
                first = unlearnt.get(i);
            }
        }
        // A fall shows that the player needs the jump prompt, so its wait is not begun again.
        boolean hasFallen = player.isRespawning() && unlearnt.contains(Lesson.JUMP);
        if (first != null || !hasFallen) {
            neededFor = first != null && first == needed ? neededFor + 1 : 0;
            needed = first;
        } else {
            needed = Lesson.JUMP;
            neededFor = PATIENCE;
        }
        floatOfferedFor += lesson() == Lesson.FLOAT ? 1 : 0;
        liftOfferedFor += lesson() == Lesson.LIFT ? 1 : 0;
    }

    private boolean isDone(Lesson lesson, World world, Player player) {
        Input held = player.controls.held;
        // Only the first player can be known to have played for the run's orbs.
        boolean isPractised = player.seat == 0 && !world.run.orbs.isEmpty();
        return switch (lesson) {
            case MOVE -> isPractised || held.stickX() != 0 || held.stickZ() != 0;
            case STRIKE -> isPractised || held.holds(Button.STRIKE);
            case JUMP -> isPractised || player.controls.jumping;
            case THROW -> player.entity.isPlaying(Animation.THROW);
            case SHIELD -> player.controls.shielding;
            case ICICLE -> player.controls.icicleReadyAt > 0;
            case FLOAT -> floatOfferedFor >= LONGEST_OFFER || (player.isFloating() && player.askTicks > 0);
            case LIFT -> liftOfferedFor >= LONGEST_OFFER || player.carriesFriend();
        };
    }

    private boolean isNeeded(Lesson lesson, World world, Player player) {
        Set<Loadout.Tool> tools = world.run.tools;
        return switch (lesson) {
            case MOVE -> true;
            case STRIKE -> isNearATarget(world, player);
            case THROW -> player.entity.isBurdened();
            case SHIELD -> tools.contains(Loadout.Tool.SHIELD) && isNear(world, player, HazardType.WALKABLE_SPIKE);
            case ICICLE -> tools.contains(Loadout.Tool.ICICLE) && isNear(world, player, HazardType.WATER);
            case JUMP -> facesAJump(world, player);
            case FLOAT ->
                isIdle(player) && distanceToFriend(world, player) > FAR_FROM_FRIEND && world.progress.exitAhead == null;
            case LIFT -> isIdle(player) && distanceToFriend(world, player) < BESIDE_FRIEND && !isFighting(world);
        };
    }

    private static boolean isFighting(World world) {
        return world.progress.boss() != null || world.isThreatened();
    }

    /** Whether they are getting nowhere, by choice or against a gate. */
    private static boolean isIdle(Player player) {
        Body body = player.entity.body;
        return player.isUp() && !player.entity.isBurdened() && body.position().distance(body.previous) < 0.01;
    }

    /** NaN if nobody else is up. */
    private static double distanceToFriend(World world, Player player) {
        Player friend = world.players.nearestFriend(player);
        return friend == null ? Double.NaN : friend.entity.position().distance(player.entity.position());
    }

    private boolean isNearATarget(World world, Player player) {
        world.bodyGrid.search(ahead.set(player.entity.body.box).grow(NEAR, 0, NEAR), bodies);
        for (Entity other : bodies) {
            boolean isClose = other.position().distance(player.entity.position()) < NEAR / 2;
            boolean isStruck =
                    other.model.kind() == Kind.ENEMY || other.model.fixture().role() == FixtureSpec.Role.SWITCH;
            if (other.isAlive()
                    && other.body.box.overlaps(ahead)
                    && (isStruck || (other.model.isObstacle() && isClose))) {
                return true;
            }
        }
        return false;
    }

    private boolean isNear(World world, Player player, HazardType type) {
        world.hazards.grid.search(ahead.set(player.entity.body.box).grow(NEAR / 2, 1, NEAR / 2), hazards);
        for (Hazard hazard : hazards) {
            boolean yields = type != HazardType.WATER || hazard.spec.ice().forms();
            if (hazard.spec.type() == type && yields && hazard.box.overlaps(ahead)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a ledge that a jump would reach lies ahead, or a gap with ground beyond it. */
    private static boolean facesAJump(World world, Player player) {
        Body body = player.entity.body;
        Vector3dc at = body.position();
        boolean isGap = false;
        for (double distance = 0.5; distance <= 2 * NEAR && body.grounded; distance += 0.5) {
            double rise =
                    world.terrain.topAt(at.x() + body.facing.x * distance, at.z() + body.facing.z * distance) - at.y();
            if (rise < -Terrain.STEP) {
                isGap = true;
            } else if (isGap || rise > Terrain.STEP) {
                return rise <= 1 && (isGap || distance <= 1);
            }
        }
        return false;
    }
}
