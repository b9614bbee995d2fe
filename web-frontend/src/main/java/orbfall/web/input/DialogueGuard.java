package orbfall.web.input;

import java.util.function.BooleanSupplier;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.Dialogue;

/**
 * Keeps taps that were meant for the fight from turning the pages of a dialogue: once a burst of them has begun, a page
 * turns only after a rest. Nor does a page turn before all of its line has been shown. It filters the devices' input
 * before that is recorded, so the rules and replays know nothing of it.
 */
final class DialogueGuard {
    /** Ticks without a press that end a burst. */
    private static final int REST = 30;

    /** A press in a line's first ticks cannot be an answer to it, and begins a burst. */
    private static final int REACTION = 15;

    /** After this many ticks a line has been seen, and any press turns it: nobody is left stuck. */
    private static final int SEEN = 300;

    private static final int FIGHT_BUTTONS =
            Input.NONE.with(Button.JUMP).with(Button.STRIKE).buttons();
    private static final int PAGE_BUTTONS =
            FIGHT_BUTTONS | Input.NONE.with(Button.USE).buttons();

    private final BooleanSupplier readOn;
    private int held;

    /** Buttons whose press was ignored. They stay up for the rules until they are let go. */
    private int ignored;

    private int lastPressTick = -REST;
    private boolean isBurst;

    /** {@code readOn} shows what the player has not yet seen of a line, and says whether there was any. */
    DialogueGuard(BooleanSupplier readOn) {
        this.readOn = readOn;
    }

    /** {@code tick} is the run's. */
    Input filter(Input input, Dialogue dialogue, int tick) {
        int pressed = input.buttons() & ~held & PAGE_BUTTONS;
        held = input.buttons();
        ignored &= held;
        // A new run's ticks begin again.
        boolean hasRested = tick < lastPressTick || tick - lastPressTick >= REST;
        isBurst &= !hasRested;
        if (pressed != 0) {
            lastPressTick = tick;
            if (dialogue.open) {
                isBurst |= dialogue.ticks < REACTION;
                ignored |= isBlocking(dialogue) || readOn.getAsBoolean() ? pressed : 0;
            } else {
                // One press of Use is how a talk is asked for.
                isBurst = !hasRested || (pressed & FIGHT_BUTTONS) != 0;
            }
        }
        return ignored == 0 ? input : new Input(input.stickX(), input.stickZ(), held & ~ignored);
    }

    /** Keeps the buttons that are down from the rules, until they are let go. */
    void ignoreHeld() {
        ignored |= held & PAGE_BUTTONS;
    }

    /** Whether a press now would be ignored. */
    boolean isBlocking(Dialogue dialogue) {
        return isBurst && dialogue.open && dialogue.ticks < SEEN;
    }
}
