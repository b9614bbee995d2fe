package orbfall.core.world;

import orbfall.core.model.AttackType;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.DeathFlag;
import orbfall.core.model.DeathState;

/** How an entity died, and how far its death sequence has come. A living entity has none. */
public final class Death {
    /** The steps of the sequence, in order. */
    public enum Phase {
        FALL,
        DEATH,
        REMOVE,
        DONE
    }

    public AttackType cause;

    /** Off the ground at the finishing blow, which picks the half of the config for the whole sequence. */
    private boolean inAir;

    public DeathConfig config;

    /** Bits of {@link DeathState}. */
    public int state;

    public Phase phase = Phase.FALL;
    public boolean blinking;

    /** The room's age when the phase began. */
    public int phaseBegan;

    public Death(DeathConfig config, AttackType cause, int state) {
        this.config = config;
        this.cause = cause;
        this.state = state | DeathState.DEAD.bit;
        inAir = is(DeathState.AIR);
    }

    public boolean has(DeathFlag flag) {
        return config.has(flag, inAir);
    }

    public boolean is(DeathState bit) {
        return (state & bit.bit) != 0;
    }

    void walk(StateWalk walk) {
        cause = walk.constant(cause);
        inAir = walk.flag(inAir);
        config = walk.constant(config);
        state = walk.integer(state);
        phase = walk.constant(phase);
        blinking = walk.flag(blinking);
        phaseBegan = walk.integer(phaseBegan);
    }
}
