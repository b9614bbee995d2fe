package orbfall.core.sound;

/** The path of a file that a game uses as a sound. */
public record SoundFile(String path) {}
