package orbfall.core.world;

import orbfall.core.math.Hasher;
import orbfall.core.model.AttackType;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.DeathFlag;

/** How an entity died, and how far its death sequence has come. A living entity has none. */
public final class Death {
    /** The steps of the sequence, in order. */
    public enum Phase {
        FALL,
        DEATH,
        REMOVE,
        DONE
    }

    public final DeathConfig config;
    public final AttackType cause;

    /** Off the ground at the finishing blow, which picks the half of the config for the whole sequence. */
    public final boolean inAir;

    public final boolean fromBehind;
    public boolean corpse;
    public Phase phase = Phase.FALL;
    public boolean blinking;

    /** The room's age when the phase began. */
    public int phaseBegan;

    public Death(DeathConfig config, AttackType cause, boolean inAir, boolean fromBehind) {
        this.config = config;
        this.cause = cause;
        this.inAir = inAir;
        this.fromBehind = fromBehind;
    }

    public boolean has(DeathFlag flag) {
        return config.has(flag, inAir);
    }

    void hash(Hasher hasher) {
        hasher.add(config.bits()).add(cause).add(inAir).add(fromBehind);
        hasher.add(corpse).add(phase).add(blinking).add(phaseBegan);
    }
}
