package orbfall.core.bot;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.item.UseButton;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.level.WalkthroughStep.Verb;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** The player of a {@link BotTeam} who follows the walkthrough. With no friends it plays just as a lone {@link Bot}. */
final class Leader {
    /** Ticks on one step, other than a fight, after which a friend is taken to have spoilt the puzzle. */
    private static final int PATIENCE = 900;

    final World world;
    final Player player;
    final Formation formation;

    private final Bot bot;
    private final UseButton uses;
    private final Steering steering;
    private final Rescue rescue;
    private final Avoidance avoidance;

    /** Whether it has been taken off its way, and has yet to pick the walkthrough up again. */
    private boolean isAstray;

    private @Nullable WalkthroughStep lastStep;
    private int ticksOnStep;
    private int stalls;

    Leader(World world, Player player, Bot bot) {
        this.world = world;
        this.player = player;
        this.bot = bot;
        formation = new Formation(world, player.entity);
        uses = new UseButton(world, player.entity);
        steering = new Steering(world, player.entity.body);
        rescue = new Rescue(world, player, steering);
        avoidance = new Avoidance(world, player.entity.body, steering);
        isAstray = runner().player != player;
        if (isAstray) {
            bot.handOver(world, player);
        }
    }

    Input next() {
        if (world.hold() != null || world.staging.isScene || world.players.areAllDown()) {
            return runner().next();
        }
        Input recovery = rescue.recover();
        if (recovery != null) {
            isAstray = true;
            return recovery;
        }
        if (isAstray) {
            findTheWayBack();
            return Input.NONE;
        }
        return world.players.size() == 1 ? runner().next() : playWithFriends();
    }

    /** The step that it is on. */
    @Nullable
    WalkthroughStep step() {
        return runner().step();
    }

    /** The steps that it is on and about to take. */
    List<WalkthroughStep> stepsAhead(int count) {
        return runner().plan.ahead(count);
    }

    private PlanRunner runner() {
        return bot.runnerIn(world, player);
    }

    private Input playWithFriends() {
        Input help = isFreeToHelp() ? rescue.reviveFriend() : null;
        if (help != null) {
            return help;
        }
        retryIfStuck();
        Input input = sparingFriends(runner().next());
        return isOn(Verb.TAKE) || isFighting() ? avoidance.roundExits(input) : input;
    }

    private void findTheWayBack() {
        if (!player.entity.body.grounded) {
            return;
        }
        isAstray = false;
        WalkthroughStep step = step();
        Entity foe = step != null && isFighting() ? world.entities.find(step.entity()) : null;
        if (foe == null || !steering.canReach(foe.position())) {
            goBack(0);
        }
    }

    /** Tries the puzzle again, from one or two places farther back by turns. */
    @SuppressWarnings("ReferenceEquality") // Two steps may be equal.
    private void retryIfStuck() {
        WalkthroughStep step = step();
        ticksOnStep = step == lastStep && !isFighting() ? ticksOnStep + 1 : 0;
        lastStep = step;
        if (step != null && ticksOnStep > PATIENCE && player.entity.body.grounded) {
            ticksOnStep = 0;
            goBack(stalls++ % 2 + 1);
        }
    }

    /** Goes back to the last {@code go} that it can walk to, and then so many more. */
    private void goBack(int more) {
        List<WalkthroughStep> passed = new ArrayList<>();
        runner().plan.backTo(step -> {
            if (step.verb() == Verb.GO && steering.canReach(step.place())) {
                passed.add(step);
            }
            return passed.size() > more;
        });
        bot.handOver(world, player);
    }

    /** It leaves the fallen to a companion if there is one, and drops no step that depends on where it stands. */
    private boolean isFreeToHelp() {
        boolean canBreakOff = step() == null || isOn(Verb.GO) || isFighting();
        return canBreakOff && !world.players.hasLivingFriend(player) && player.entity.body.carrier == null;
    }

    private boolean isFighting() {
        return isOn(Verb.FIGHT) || isOn(Verb.CLEAR) || isOn(Verb.PELT) || isOn(Verb.SHOOT);
    }

    private boolean isOn(Verb verb) {
        WalkthroughStep step = step();
        return step != null && step.verb() == verb;
    }

    /** A bot taps Use until a thing is in its hands, and would pick up whoever comes near meanwhile. */
    private Input sparingFriends(Input input) {
        if (!input.holds(Button.USE) || player.entity.links.held != null) {
            return input;
        }
        Entity offered = uses.inReach();
        return offered == null || offered.isPlayer() ? new Input(input.stickX(), input.stickZ(), 0) : input;
    }
}
