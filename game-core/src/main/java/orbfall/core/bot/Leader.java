package orbfall.core.bot;

import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.item.UseButton;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** The player of a {@link BotTeam} who follows the walkthrough. With no friends it plays just as a lone {@link Bot}. */
final class Leader {
    final World world;
    final Player player;
    final Formation formation;

    private final Bot bot;
    private final UseButton uses;
    private final Rescue rescue;

    /** Whether it has been taken off its way, and has yet to pick the walkthrough up again. */
    private boolean isAstray;

    Leader(World world, Player player, Bot bot) {
        this.world = world;
        this.player = player;
        this.bot = bot;
        formation = new Formation(world, player.entity);
        uses = new UseButton(world, player.entity);
        rescue = new Rescue(world, player, new Steering(world, player.entity.body));
    }

    Input next() {
        PlanRunner runner = bot.runnerIn(world, player);
        if (world.hold() != null || world.staging.isScene || world.players.areAllDown()) {
            return runner.next();
        }
        Input recovery = rescue.recover();
        if (recovery != null) {
            isAstray = true;
            return recovery;
        }
        if (isAstray && !player.entity.body.grounded) {
            return Input.NONE;
        } else if (isAstray) {
            isAstray = false;
            bot.handOver(world, player);
            return Input.NONE;
        }
        Input help = isFreeToHelp() ? rescue.reviveFriend() : null;
        return help != null ? help : sparingFriends(runner.next());
    }

    /** The step that it is on. */
    @Nullable
    WalkthroughStep step() {
        return bot.runnerIn(world, player).step();
    }

    /** It leaves the fallen to a companion if there is one, and drops no step that depends on where it stands. */
    private boolean isFreeToHelp() {
        WalkthroughStep step = step();
        boolean canBreakOff = step == null
                || step.verb() == WalkthroughStep.Verb.GO
                || step.verb() == WalkthroughStep.Verb.FIGHT
                || step.verb() == WalkthroughStep.Verb.CLEAR;
        return canBreakOff && !world.players.hasLivingFriend(player) && player.entity.body.carrier == null;
    }

    /** A bot taps Use until a thing is in its hands, and would pick up whoever stands near. */
    private Input sparingFriends(Input input) {
        Entity offered = input.holds(Button.USE) && !player.entity.isBurdened() ? uses.inReach() : null;
        return offered != null && offered.isPlayer() ? Input.move(input.moveX(), input.moveZ()) : input;
    }
}
