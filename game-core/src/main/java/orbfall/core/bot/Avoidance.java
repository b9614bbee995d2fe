package orbfall.core.bot;

import orbfall.core.input.Input;
import orbfall.core.level.Exit;
import orbfall.core.math.Box;
import orbfall.core.world.Body;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Bends the run of a bot in a team round what its paths know nothing of. */
final class Avoidance {
    /** Between the middles of two players, in tiles. */
    private static final double TOUCHING = 0.65;

    /** In tiles. */
    private static final double LOOK_AHEAD = 0.6;

    private final World world;
    private final Body body;
    private final Steering steering;

    Avoidance(World world, Body body, Steering steering) {
        this.world = world;
        this.body = body;
        this.steering = steering;
    }

    /** Two who run straight at each other would push for ever. */
    Input roundFriends(Input input) {
        for (Player friend : world.players) {
            Vector3d toFriend = new Vector3d(friend.entity.position()).sub(body.position());
            boolean isAhead = toFriend.x * input.moveX() + toFriend.z * input.moveZ() > 0;
            if (friend.isUp() && isAhead && toFriend.length() < TOUCHING) {
                return swerve(input, friend.entity.position());
            }
        }
        return input;
    }

    /** An exit may be beside an orb that is still to be taken. */
    Input roundExits(Input input) {
        Box ahead = new Box().set(body.box).stretch(input.moveX() * LOOK_AHEAD, 0, input.moveZ() * LOOK_AHEAD);
        for (Exit exit : world.level.exits()) {
            if (world.run.isOpen(exit)
                    && exit.box().overlaps(ahead)
                    && !exit.box().overlaps(body.box)) {
                return swerve(input, exit.box().centre());
            }
        }
        return input;
    }

    /** Turns a plain run at a right angle, to the side away from a point. */
    private Input swerve(Input input, Vector3dc from) {
        if (input.buttons() != 0 || !body.grounded) {
            return input;
        }
        Vector3d aside = new Vector3d(-input.moveZ(), 0, input.moveX());
        return steering.sidestep(aside.mul(aside.dot(body.position()) < aside.dot(from) ? -1 : 1));
    }
}
