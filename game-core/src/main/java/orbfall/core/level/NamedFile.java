package orbfall.core.level;

/**
 * A file that a game names. It is tracked as it is read, so that all of them can be listed and checked.
 *
 * @param isAsset whether it is art or sound, which the rules never read and a game can be played without
 */
public record NamedFile(String path, boolean isAsset) {}
