package orbfall.web.audio;

/** Plays sound effects. The {@link Mixer} is the real one. */
interface SoundEffectPlayer {
    /** For a sound that cuts nothing off, and that nothing cuts off. */
    int NO_CHANNEL = -1;

    /** {@code pan} runs from -1, left, to 1. A sound cuts off the one before it on its channel. */
    void play(SynthPatch sound, float pitch, float gain, float pan, int channel);
}
