package orbfall.core.model;

import orbfall.core.json.Words;

/** What a blow is made of. It picks the victim's defense and death animation. */
public enum AttackType {
    NORMAL,
    BURN,
    FREEZE,
    PIERCE,
    BLAST,
    POISON;

    /** The animation that a model may have for dying of this type. */
    public final String deathAnimation = Animation.DEATH + "_" + Words.of(this);
}
