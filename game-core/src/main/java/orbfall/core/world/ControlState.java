package orbfall.core.world;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import org.jspecify.annotations.Nullable;

/** What the rules remember of the player's input between ticks. */
public final class ControlState {
    public Input held = Input.NONE;

    public final BufferedPress jump = new BufferedPress(Button.JUMP);
    public final BufferedPress strike = new BufferedPress(Button.STRIKE);
    public final BufferedPress use = new BufferedPress(Button.USE);
    public final BufferedPress icicle = new BufferedPress(Button.ICICLE);
    public final BufferedPress boomerang = new BufferedPress(Button.BOOMERANG);

    @Derived
    public final List<BufferedPress> presses = List.of(jump, strike, use, icicle, boomerang);

    /** Ticks after leaving a ledge in which a jump still works. */
    public int grace;

    /** Rising from a jump that letting go would cut short. */
    public boolean jumping;

    public boolean shielding;

    /** The room's age at which another icicle can be cast. */
    public int icicleReadyAt;

    /** The boomerang as it was last thrown. It is back in hand once that has been killed. */
    public @Nullable Entity thrown;

    /** Whether a button has just gone down. Ask before the input becomes the held one. */
    public boolean isNew(Input input, Button button) {
        return input.holds(button) && !held.holds(button);
    }

    void walk(StateWalk walk) {
        held = walk.constant(held);
        grace = walk.integer(grace);
        jumping = walk.flag(jumping);
        shielding = walk.flag(shielding);
        icicleReadyAt = walk.integer(icicleReadyAt);
        thrown = walk.entity(thrown);
        presses.forEach(press -> press.walk(walk));
    }
}
