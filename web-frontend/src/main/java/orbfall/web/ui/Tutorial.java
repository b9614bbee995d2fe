package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.model.Animation;
import orbfall.core.model.HazardType;
import orbfall.core.model.Kind;
import orbfall.core.model.Loadout;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Prompts a control where it would help, once the player has had time to find it, and never after they have used it.
 */
final class Tutorial {
    /** Ticks for which a need must last before it is prompted. */
    private static final int PATIENCE = 40;

    private static final double NEAR = 2.4;

    /** What can be taught, the most pressing first. Use has a prompt of its own, on whatever it would use. */
    enum Lesson {
        MOVE,
        STRIKE,
        THROW,
        SHIELD,
        ICICLE,
        JUMP
    }

    private final List<Lesson> unlearnt = new ArrayList<>(List.of(Lesson.values()));
    private final Box ahead = new Box();
    private final List<Entity> bodies = new ArrayList<>();
    private final List<Hazard> hazards = new ArrayList<>();
    private @Nullable Lesson needed;
    private int neededFor;

    @Nullable
    Lesson lesson() {
        return neededFor >= PATIENCE ? needed : null;
    }

    /** Call after each tick. */
    void tick(World world) {
        Lesson first = null;
        for (int i = unlearnt.size() - 1; i >= 0 && world.hold() == null; i--) {
            if (isDone(unlearnt.get(i), world)) {
                unlearnt.remove(i);
            } else if (isNeeded(unlearnt.get(i), world)) {
                first = unlearnt.get(i);
            }
        }
        // A fall shows that the player needs the jump prompt, so its wait is not begun again.
        boolean hasFallen = world.firstPlayer().isRespawning() && unlearnt.contains(Lesson.JUMP);
        if (first != null || !hasFallen) {
            neededFor = first != null && first == needed ? neededFor + 1 : 0;
            needed = first;
        } else {
            needed = Lesson.JUMP;
            neededFor = PATIENCE;
        }
    }

    private static boolean isDone(Lesson lesson, World world) {
        Input held = world.firstPlayer().controls.held;
        boolean isPractised = !world.run.orbs.isEmpty();
        return switch (lesson) {
            case MOVE -> isPractised || held.stickX() != 0 || held.stickZ() != 0;
            case STRIKE -> isPractised || held.holds(Button.STRIKE);
            case JUMP -> isPractised || world.firstPlayer().controls.jumping;
            case THROW -> world.firstPlayer().entity.isPlaying(Animation.THROW);
            case SHIELD -> world.firstPlayer().controls.shielding;
            case ICICLE -> world.firstPlayer().controls.icicleReadyAt > 0;
        };
    }

    private boolean isNeeded(Lesson lesson, World world) {
        Set<Loadout.Tool> tools = world.run.tools;
        return switch (lesson) {
            case MOVE -> true;
            case STRIKE -> isNearATarget(world);
            case THROW -> world.firstPlayer().entity.isBurdened();
            case SHIELD -> tools.contains(Loadout.Tool.SHIELD) && isNear(world, HazardType.WALKABLE_SPIKE);
            case ICICLE -> tools.contains(Loadout.Tool.ICICLE) && isNear(world, HazardType.WATER);
            case JUMP -> facesAJump(world);
        };
    }

    private boolean isNearATarget(World world) {
        world.bodyGrid.search(ahead.set(world.firstPlayer().entity.body.box).grow(NEAR, 0, NEAR), bodies);
        for (Entity other : bodies) {
            boolean isClose =
                    other.position().distance(world.firstPlayer().entity.position()) < NEAR / 2;
            if (other.isAlive()
                    && other.body.box.overlaps(ahead)
                    && (other.model.kind() == Kind.ENEMY || (other.model.isObstacle() && isClose))) {
                return true;
            }
        }
        return false;
    }

    private boolean isNear(World world, HazardType type) {
        world.hazards.grid.search(ahead.set(world.firstPlayer().entity.body.box).grow(NEAR / 2, 1, NEAR / 2), hazards);
        for (Hazard hazard : hazards) {
            boolean yields = type != HazardType.WATER || hazard.spec.ice().forms();
            if (hazard.spec.type() == type && yields && hazard.box.overlaps(ahead)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a ledge that a jump would reach lies ahead, or a gap with ground beyond it. */
    private static boolean facesAJump(World world) {
        Body body = world.firstPlayer().entity.body;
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
