package orbfall.core.json;

/** A level, a replay or a call's arguments could not be used. The message lists every error, one to a line. */
public final class BadFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadFileException(String message) {
        super(message);
    }
}
