package orbfall.core.bot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.level.Exit;
import orbfall.core.level.Goal;
import orbfall.core.level.Level;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.math.Rng;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Plays a room with the same input as a player, and starts over when the room does. */
public final class Bot {
    private final BotType type;
    private final Rng random;
    private @Nullable PlanRunner runner;
    private Function<Level, List<WalkthroughStep>> walkthrough = Level::walkthrough;
    private Predicate<Exit> wanted = exit -> true;
    private Predicate<Level> takesDetours = level -> false;

    public Bot(BotType type, int seed) {
        this.type = type;
        random = new Rng(seed);
    }

    /** For tests. Has it carry out the secret steps too, in certain rooms. */
    public Bot thorough(Predicate<Level> rooms) {
        takesDetours = rooms;
        return this;
    }

    /** For tests. Has it follow these steps, in place of a room's own. */
    public Bot following(List<WalkthroughStep> steps) {
        walkthrough = level -> steps;
        return this;
    }

    /** Has it leave only by certain exits. */
    public Bot toward(Predicate<Exit> exits) {
        wanted = exits;
        return this;
    }

    /** The first player's input for the next tick. */
    public Input next(World world) {
        return runnerIn(world, world.firstPlayer()).next();
    }

    boolean hasNoStepLeft() {
        return requireNonNull(runner).step() == null;
    }

    /** Ends the try that is under way by making for an exit. */
    void headFor(Exit exit) {
        requireNonNull(runner).plan.endWith(stepTo(exit));
    }

    /** The try that is under way in a room, or else a new one by this player. */
    PlanRunner runnerIn(World world, Player player) {
        if (runner == null || runner.world != world) {
            runner = new PlanRunner(world, player, type, random, new PlanCursor(plan(world.level, world.run)));
        }
        return runner;
    }

    /** Has a player go on with the try that is under way. */
    void handOver(World world, Player player) {
        runner = runnerIn(world, player).resumedBy(player);
    }

    /** The walkthrough; then any waves that are left, the goal and the last open exit. The blunt bot knows only those. */
    private List<WalkthroughStep> plan(Level level, Run run) {
        List<WalkthroughStep> plan = new ArrayList<>(type == BotType.BLUNT ? List.of() : walkthrough.apply(level));
        plan.removeIf(step -> step.secret() && !takesDetours.test(level));
        plan.add(new WalkthroughStep(WalkthroughStep.Verb.CLEAR, new Vector3d(), "", level.waveCount()));
        if (level.goal() instanceof Goal.Take take) {
            plan.add(new WalkthroughStep(WalkthroughStep.Verb.TAKE, new Vector3d(), take.entity(), 0));
        } else if (level.goal() instanceof Goal.Reach reach) {
            plan.add(new WalkthroughStep(WalkthroughStep.Verb.GO, reach.box().centre(), "", 0));
        }
        Exit exit = null;
        for (Exit next : level.exits()) {
            exit = run.canPay(next) && wanted.test(next) ? next : exit;
        }
        if (exit != null) {
            plan.add(stepTo(exit));
        }
        return plan;
    }

    private static WalkthroughStep stepTo(Exit exit) {
        return new WalkthroughStep(WalkthroughStep.Verb.GO, exit.box().centre(), "", 0);
    }

    /** Says which step the bot is on, and where it stands. */
    public String describeProgress(World world) {
        WalkthroughStep step = runner == null ? null : runner.step();
        Player player = runner == null || runner.world != world ? world.firstPlayer() : runner.player;
        String doing = step == null ? "had no step left" : "was on " + describe(step, world.level);
        return "it " + doing + ", and stood at " + roughly(player.entity.position());
    }

    private static String describe(WalkthroughStep step, Level level) {
        String path = pathOf(step, level.walkthrough(), "walkthrough");
        return (path == null ? "a step of its own toward the waves, the goal or the exit" : path) + ", "
                + step.toJson();
    }

    @SuppressWarnings("ReferenceEquality") // Two steps may be equal.
    private static @Nullable String pathOf(WalkthroughStep step, List<WalkthroughStep> steps, String name) {
        for (int i = 0; i < steps.size(); i++) {
            String here = name + "[" + i + "]";
            String path =
                    steps.get(i) == step ? here : pathOf(step, steps.get(i).steps(), here + ".steps");
            if (path != null) {
                return path;
            }
        }
        return null;
    }

    private static Json roughly(Vector3dc point) {
        return Json.of(new Vector3d(point).mul(100).add(0.5, 0.5, 0.5).floor().div(100));
    }
}
