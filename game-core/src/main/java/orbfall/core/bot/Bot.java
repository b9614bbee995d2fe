package orbfall.core.bot;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.level.Goal;
import orbfall.core.level.Intent;
import orbfall.core.level.Level;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Plays a room with the same input as a player, and starts over when the room does. */
public final class Bot {
    private final Skill skill;
    private final Rng random;
    private @Nullable Attempt attempt;

    public Bot(Skill skill, int seed) {
        this.skill = skill;
        random = new Rng(seed);
    }

    /** The input for the next tick. */
    public Input next(World world) {
        if (attempt == null || attempt.world != world) {
            attempt = new Attempt(world, skill, random, plan(world.level));
        }
        return attempt.next();
    }

    /** The walkthrough, and then the goal itself, which is all that the blunt bot knows. */
    private List<Intent> plan(Level level) {
        List<Intent> plan = new ArrayList<>(skill == Skill.BLUNT ? List.of() : level.walkthrough());
        if (level.goal() instanceof Goal.Take take) {
            plan.add(new Intent(Intent.Verb.TAKE, new Vector3d(), take.entity(), 0));
        } else if (level.goal() instanceof Goal.Reach reach) {
            Box box = reach.box();
            plan.add(new Intent(
                    Intent.Verb.GO, new Vector3d(box.minX + box.maxX, 0, box.minZ + box.maxZ).div(2), "", 0));
        }
        return plan;
    }
}
