package orbfall.core.json;

import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong with one file, so that its author sees everything at once. */
public final class Problems {
    /** More than anyone reads. A file can be wrong a million times over, and must still be refused quickly. */
    private static final int MOST_LISTED = 200;

    private final String file;
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> unknownFields = new ArrayList<>();

    public Problems(String file) {
        this.file = file;
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Throws all the errors found so far, if there are any. */
    public void throwErrors() {
        if (!errors.isEmpty()) {
            throw failure();
        }
    }

    /** For a call's arguments: a call has no way to return a warning, and a misspelt field must not be silent. */
    public void throwErrorsAndUnknownFields() {
        errors.addAll(unknownFields);
        throwErrors();
    }

    /** Records an error after which reading cannot go on. */
    public BadFileException fatal(int line, String place, String cause) {
        errors.add(describe(line, "error", place, cause));
        return failure();
    }

    void error(int line, String place, String cause) {
        errors.add(describe(line, "error", place, cause));
        if (errors.size() == MOST_LISTED) {
            throw fatal(0, "", "stopped reading after " + MOST_LISTED + " errors");
        }
    }

    void warn(int line, String place, String cause) {
        if (takesWarnings()) {
            warnings.add(describe(line, "warning", place, cause));
        }
        if (warnings.size() == MOST_LISTED) {
            warnings.add(describe(0, "warning", "", "only the first " + MOST_LISTED + " warnings are listed"));
        }
    }

    void warnOfUnknownField(int line, String place, String cause) {
        unknownFields.add(describe(line, "error", place, cause));
        warn(line, place, cause);
    }

    boolean takesWarnings() {
        return warnings.size() < MOST_LISTED;
    }

    private BadFileException failure() {
        return new BadFileException(String.join("\n", errors));
    }

    /** In the form that compilers use, which editors turn into links. */
    private String describe(int line, String severity, String place, String cause) {
        String location = line > 0 ? file + ":" + line : file;
        return location + ": " + severity + ": " + (place.isEmpty() ? "" : place + ": ") + cause;
    }
}
