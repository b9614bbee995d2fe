package orbfall.core.bot;

/** The three bots. Each answers one question about a room. */
public enum BotType {
    /** Follows the walkthrough. Can the room be done? */
    EXACT(0, 0),
    /** Follows it late and off the mark. Can a person do it? */
    CLUMSY(12, 0.3),
    /** Ignores it, heads for the goal and never waits. Is the room's idea needed? */
    BLUNT(0, 0);

    /** Ticks by which it sees others, and begins each step, late. */
    final int lag;

    /** How far off it may aim, in tiles. */
    final double aimError;

    BotType(int lag, double aimError) {
        this.lag = lag;
        this.aimError = aimError;
    }
}
