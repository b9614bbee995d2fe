package orbfall.core.save;

/**
 * Something about the stored save that the player should know.
 *
 * @param cause what is wrong with a copy that could not be read, or empty
 */
public record SaveNotice(Kind kind, String cause) {
    /** What has happened. */
    public enum Kind {
        /** It is true for as long as {@link SaveStore#isFailing}. */
        NOT_STORED,
        RUN_DROPPED,
        GHOST_DROPPED,
        /** One copy could not be read, and another could. */
        COPY_LOADED,
        /** No copy could be read. */
        BEGUN_ANEW
    }

    /** For the host. The player is told from the string table. */
    public String text() {
        String unreadable = "A saved game could not be read. It has been kept as it is, and ";
        return switch (kind) {
            case NOT_STORED ->
                "This browser's storage is blocked or full, so your progress lasts only until the page is closed.";
            case RUN_DROPPED ->
                "A game keeps " + RunHistory.MOST_EARLIER
                        + " earlier runs, so the oldest of those with the fewest orbs has been dropped.";
            case GHOST_DROPPED -> "Storage is short, so a ghost lasts only until the page is closed.";
            case COPY_LOADED -> unreadable + "the last good one has been loaded. (" + cause + ")";
            case BEGUN_ANEW -> unreadable + "a new one has been begun. (" + cause + ")";
        };
    }
}
