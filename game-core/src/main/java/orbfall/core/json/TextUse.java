package orbfall.core.json;

/** What a {@linkplain Field#track tracked} text is for. */
public enum TextUse {
    /** A player reads it, so a language file translates it. */
    SHOWN
}
