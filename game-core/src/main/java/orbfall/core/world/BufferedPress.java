package orbfall.core.world;

import orbfall.core.input.Button;

/** A recent press of one button, kept until it can be acted on. */
public final class BufferedPress {
    private static final int BUFFER_TICKS = 8;

    @Derived
    public final Button button;

    private int ticksLeft;

    BufferedPress(Button button) {
        this.button = button;
    }

    public void note() {
        ticksLeft = BUFFER_TICKS;
    }

    public boolean isWaiting() {
        return ticksLeft > 0;
    }

    public void spend() {
        ticksLeft = 0;
    }

    public void age() {
        ticksLeft = Math.max(0, ticksLeft - 1);
    }

    void walk(StateWalk walk) {
        ticksLeft = walk.integer(ticksLeft);
    }
}
