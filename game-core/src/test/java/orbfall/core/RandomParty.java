package orbfall.core;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.IntStream;
import orbfall.core.input.Input;
import orbfall.core.math.Rng;
import orbfall.core.session.Session;
import orbfall.core.world.Player;

/** Four players who press buttons at random, and come and go. What they do follows from the tick alone. */
public record RandomParty(int seed) {
    /** A seat's input, or null while nobody sits there. All four play at first, and never all leave. */
    public Input input(int seat, int tick) {
        int stay = tick / 37;
        boolean isAway =
                stay > 0 && seat != stay % Player.MOST && dice(seat, -stay).chance(0.3);
        Rng dice = dice(seat, (tick + seat) / 9);
        return isAway ? null : new Input(dice.below(201) - 80, dice.below(201) - 100, dice.below(64));
    }

    /** Makes the joins and leaves that are due before a tick. */
    public void seat(Session session, int tick) {
        session.seat(IntStream.range(0, Player.MOST)
                .filter(seat -> input(seat, tick) != null)
                .boxed()
                .toList());
    }

    /** Makes them, and plays the tick. */
    public void play(Session session, int tick) {
        seat(session, tick);
        session.tick(IntStream.range(0, Player.MOST)
                .mapToObj(seat -> requireNonNullElse(input(seat, tick), Input.NONE))
                .toList());
    }

    private Rng dice(int seat, int stretch) {
        return new Rng(((long) seed << 32) + (long) stretch * Player.MOST + seat);
    }
}
