package orbfall.core.bot;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Overrules a bot's input where it would leave no way out of a shot or a blow, with the safest one. */
final class Dodging {
    /** The stick in sixteen directions, and at rest. */
    private static final List<Input> MOVES = moves();

    // What a dodge costs, on the scale of Threats.dangerAlong. Each is far less than a hit.
    private static final double COST_OF_DODGING = 0.5;
    private static final double COST_OF_TURNING = 0.3;
    private static final double COST_OF_JUMPING = 1;

    private final Entity player;
    private final Threats threats;
    private final Forecast forecast;

    /** Scales those costs. It differs from try to try, or each would be lost just as the last was. */
    private final double daring;

    /** Whether it is in a jump of its own, and not one that the walkthrough asked for. */
    private boolean isJumping;

    Dodging(World world, Entity player, BotType type, Rng random) {
        this.player = player;
        daring = random.between(0.3, 1.5);
        threats = new Threats(world, player, type.lag);
        forecast = new Forecast(world, player);
    }

    Input adjust(Input wanted) {
        boolean isGrounded = player.body.grounded;
        // The button must come up between two jumps.
        boolean canJump = isGrounded && !isJumping;
        isJumping &= !isGrounded;
        if (!isGrounded && !isJumping) {
            return wanted;
        }
        threats.look();
        Input usual = isJumping ? new Input(wanted.stickX(), wanted.stickZ(), 0).with(Button.JUMP) : wanted;
        if (threats.areNone()) {
            return usual;
        }
        List<Input> options = options(canJump);
        Input best = null;
        double lowest = dangerOfPuttingOff(usual, options);
        for (Input option : options) {
            double cost = costOfChange(usual, option);
            cost += cost < lowest ? threats.dangerAlong(forecast.pathOf(option, option)) : 0;
            if (cost < lowest) {
                best = option;
                lowest = cost;
            }
        }
        return best == null ? usual : begin(best);
    }

    /** A jump that is pressed too soon after a strike would be forgotten, or cut short. */
    private Input begin(Input dodge) {
        isJumping |= dodge.holds(Button.JUMP) && forecast.canJumpNow();
        return isJumping ? dodge : new Input(dodge.stickX(), dodge.stickZ(), 0);
    }

    /**
     * That of going on for a moment, and dodging then. A run may not count on turning back, or it would back away from a
     * slow shot for ever, and never go round it.
     */
    private double dangerOfPuttingOff(Input usual, List<Input> options) {
        double lowest = threats.dangerAlong(forecast.pathOf(usual, usual));
        for (Input then : options) {
            boolean turnsBack = usual.moveX() * then.moveX() + usual.moveZ() * then.moveZ() < 0;
            if (lowest > daring * COST_OF_DODGING && (usual.holds(Button.STRIKE) || !turnsBack)) {
                lowest = Math.min(lowest, threats.dangerAlong(forecast.pathOf(usual, then)));
            }
        }
        return lowest;
    }

    private List<Input> options(boolean canJump) {
        List<Input> options = new ArrayList<>();
        for (Input move : MOVES) {
            if (!move.isNone() && !forecast.hasRoomFor(move)) {
                continue;
            }
            if (!isJumping) {
                options.add(move);
            }
            if (isJumping || canJump) {
                options.add(move.with(Button.JUMP));
            }
        }
        return options;
    }

    private double costOfChange(Input usual, Input option) {
        double turn = Scalars.length(option.moveX() - usual.moveX(), option.moveZ() - usual.moveZ());
        boolean addsJump = option.holds(Button.JUMP) && !usual.holds(Button.JUMP);
        return daring * (COST_OF_DODGING + turn * turn * COST_OF_TURNING + (addsJump ? COST_OF_JUMPING : 0));
    }

    /** Toward each point on the edge of a five-by-five grid. */
    private static List<Input> moves() {
        List<Input> moves = new ArrayList<>(List.of(Input.NONE));
        for (int x = -2; x <= 2; x++) {
            for (int z = -2; z <= 2; z++) {
                if (Math.abs(x) == 2 || Math.abs(z) == 2) {
                    moves.add(Input.move(x, z));
                }
            }
        }
        return List.copyOf(moves);
    }
}
