package orbfall.core.world;

import orbfall.core.input.Input;
import orbfall.core.math.Hasher;

/** What the rules remember of the player's input between ticks. */
public final class Hands {
    public Input held = Input.NONE;

    /** Ticks for which each recent press still counts. */
    public int jumpBuffer;

    public int strikeBuffer;
    public int useBuffer;

    /** Ticks after leaving a ledge in which a jump still works. */
    public int grace;

    /** Rising from a jump that letting go would cut short. */
    public boolean jumping;

    void hash(Hasher hasher) {
        hasher.add(held.buttons())
                .add(jumpBuffer)
                .add(strikeBuffer)
                .add(useBuffer)
                .add(grace)
                .add(jumping);
    }
}
