package orbfall.web.input;

/** The players of the running game, as the devices see and change them. */
public interface Roster {
    /** What the players are looking at, which decides what a press may mean. */
    enum Situation {
        PLAY,
        /** A line of dialogue or a scene, in which buttons are pressed and held at random to get on. */
        STORY,
        /** The title or the pause menu. */
        MENU,
        PLAYERS_PAGE,
        /** Any other screen, a replay or a race. No button joins or leaves. */
        CLOSED;

        boolean isInPlay() {
            return this == PLAY || this == STORY;
        }
    }

    Situation situation();

    boolean isPlaying(int seat);

    /** The seat must be free. */
    void join(int seat);

    /** The seat must have a player, and not the last. */
    void leave(int seat);

    /** Closes the pause menu. */
    void resume();
}
