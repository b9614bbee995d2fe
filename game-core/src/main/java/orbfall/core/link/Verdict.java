package orbfall.core.link;

/** What the run in a link is worth. */
public enum Verdict {
    /** The link has no run. */
    BARE,
    CHECKING,
    /** It gets there by play alone: to the finish, to an ending, or in a Brawl to its score. */
    CLEAN,
    /** It does so with "No damage" or a slower speed. */
    ASSISTED,
    /** It had another start, a host's calls or scripts, or in a race a second player. */
    HELPED,
    UNFINISHED,
    /** It does not end in the state that it recorded, or has a call that cannot be made. */
    ALTERED
}
