package orbfall.core.sound;

/** What a field is tracked as, for a check that needs the whole game. */
public enum SoundUse {
    /** Its key is the name of an animation, which any room may define. */
    CUES_ANIMATION
}
