package orbfall.core.json;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what is wrong with one file, so that its author sees everything at once. */
public final class Problems {
    /** More than anyone reads. A file can be wrong a million times over, and must still be refused quickly. */
    private static final int MOST_LISTED = 200;

    private record Problem(String file, int line, String place, String cause) {
        /** Leaves out the place, whose indexes shift when a patch removes items from a list. */
        String identity() {
            return line + cause;
        }
    }

    final String file;
    private final List<Problem> errors;
    private final List<Problem> warnings;
    private final List<Problem> unknownFields;
    final List<SourcedValue> tracked;

    public Problems(String file) {
        this.file = file;
        errors = new ArrayList<>();
        warnings = new ArrayList<>();
        unknownFields = new ArrayList<>();
        tracked = new ArrayList<>();
    }

    private Problems(String file, Problems whole) {
        this.file = file;
        errors = whole.errors;
        warnings = whole.warnings;
        unknownFields = whole.unknownFields;
        tracked = whole.tracked;
    }

    /** For another file that this one names. What is wrong with either is listed together. */
    public Problems in(String otherFile) {
        return new Problems(otherFile, this);
    }

    /** For a part of this file, such as a room, that is read and checked by itself. */
    public Problems apart() {
        return new Problems(file);
    }

    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** Lists the errors of a part that was read {@link #apart}. */
    public void takeErrorsOf(Problems part) {
        part.errors.forEach(error -> in(error.file).error(error.line, error.place, error.cause));
    }

    public void takeWarningsOf(Problems part) {
        part.warnings.forEach(warning -> in(warning.file).warn(warning.line, warning.place, warning.cause));
    }

    /** Lists the errors that another reading of the same file found. */
    public void adoptErrors(Problems other, String prefix) {
        other.errors.forEach(error -> error(error.line, error.place, prefix + error.cause));
    }

    public List<String> warnings() {
        return describe(warnings, "warning");
    }

    /** All that was given to {@link Field#track}, in the order of reading. */
    public List<SourcedValue> tracked() {
        return tracked;
    }

    /** Warns of each error and warning that another reading of the same file found, and this one did not. */
    public void warnOfNew(Problems other, String prefix) {
        Set<String> known = new LinkedHashSet<>();
        warnings.forEach(warning -> known.add(warning.identity()));
        for (Problem error : other.errors) {
            warn(error.line, error.place, prefix + "this is an error: " + error.cause);
        }
        for (Problem warning : other.warnings) {
            if (!known.contains(warning.identity())) {
                warn(warning.line, warning.place, prefix + warning.cause);
            }
        }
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
        errors.add(new Problem(file, line, place, cause));
        return failure();
    }

    public void error(int line, String place, String cause) {
        errors.add(new Problem(file, line, place, cause));
        if (errors.size() >= MOST_LISTED) {
            throw fatal(0, "", "stopped reading after " + MOST_LISTED + " errors");
        }
    }

    void warn(int line, String place, String cause) {
        if (takesWarnings()) {
            warnings.add(new Problem(file, line, place, cause));
        }
        if (warnings.size() == MOST_LISTED) {
            warnings.add(new Problem(file, 0, "", "only the first " + MOST_LISTED + " warnings are listed"));
        }
    }

    void warnOfUnknownField(int line, String place, String cause) {
        unknownFields.add(new Problem(file, line, place, cause));
        warn(line, place, cause);
    }

    /** False once no more are listed. */
    public boolean takesWarnings() {
        return warnings.size() < MOST_LISTED;
    }

    private BadFileException failure() {
        return new BadFileException(String.join("\n", describe(errors, "error")));
    }

    /** In the form that compilers use, which editors turn into links. */
    private List<String> describe(List<Problem> problems, String severity) {
        List<String> lines = new ArrayList<>();
        for (Problem problem : problems) {
            String location = problem.line > 0 ? problem.file + ":" + problem.line : problem.file;
            String place = problem.place.isEmpty() ? "" : problem.place + ": ";
            lines.add(location + ": " + severity + ": " + place + problem.cause);
        }
        return lines;
    }
}
