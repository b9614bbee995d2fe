package orbfall.web.input;

import org.jspecify.annotations.Nullable;

/** One of the four places to play from, and what the devices remember of it. */
final class Seat {
    final int index;
    final ShieldToggle shield = new ShieldToggle();

    /** Whether the game has a player in it. */
    boolean isPlaying;

    /** It is kept while the seat is empty, since a restore may bring the player back. */
    @Nullable
    Controller controller;

    Seat(int index) {
        this.index = index;
    }

    /** Whether its player's pad has been unplugged. */
    boolean isCutOff() {
        return controller != null && !controller.isConnected();
    }
}
