package orbfall.core.world;

import org.jspecify.annotations.Nullable;

/** What an entity with a behaviour knows and plans. */
public final class AiState {
    /** Its AI, which a script can turn off. */
    public boolean on = true;

    /** Whether it has noticed the player. */
    public boolean alert;

    /** The room's age before which it will not attack. */
    public int restsUntil;

    /** Ticks for which it still shows its alarm. */
    public int emote;

    /** The room's age before which it does nothing at all. */
    public int stunnedUntil;

    /** How many attacks it has begun, which picks the next of its moves. */
    public int attacks;

    /** What its last attack was meant for. */
    public @Nullable Entity target;

    /** The seat of the player whom it is after, when there are several. */
    public int pursuedSeat = -1;

    void walk(StateWalk walk) {
        on = walk.flag(on);
        alert = walk.flag(alert);
        restsUntil = walk.integer(restsUntil);
        emote = walk.integer(emote);
        stunnedUntil = walk.integer(stunnedUntil);
        attacks = walk.integer(attacks);
        pursuedSeat = walk.integer(pursuedSeat);
        target = walk.entity(target);
    }
}
