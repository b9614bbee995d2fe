package orbfall.core.save;

import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.run.RunFile;
import orbfall.core.world.Run;

/**
 * One version of a run, as a save holds it. Its {@code run} is never changed.
 *
 * @param id tells the run from other runs of the same game
 * @param revision how many times the run has changed since it began
 * @param isFinished whether it has finished a level that leads nowhere, and so has nothing to go on with
 */
public record SavedRun(String id, int revision, boolean isFinished, Run run) {
    /** The revision of a run whose file gives none. Not 0, as such a run may hold progress. */
    private static final int USUAL_REVISION = 1;

    /** Leaves room to count on from any revision that a file may give. */
    private static final int MOST_REVISIONS = 1_000_000_000;

    /** Reads all but the run itself. */
    static SavedRun read(Field field, Run run) {
        SavedRun saved = new SavedRun(
                field.require("id").text(""),
                field.get("revision").integer(USUAL_REVISION, 0, MOST_REVISIONS),
                field.get("finished").flag(false),
                run);
        field.warnUnknown();
        return saved;
    }

    Json toJson() {
        Json json = RunFile.write(run).put("id", id);
        if (revision != USUAL_REVISION) {
            json.put("revision", revision);
        }
        if (isFinished) {
            json.put("finished", true);
        }
        return json;
    }

    /** The version that follows this one. */
    public SavedRun next(Run changed, boolean hasFinished) {
        return new SavedRun(id, Math.min(MOST_REVISIONS, revision + 1), isFinished || hasFinished, changed);
    }

    SavedRun withId(String newId) {
        return new SavedRun(newId, revision, isFinished, run);
    }

    /** Whether a player would lose anything with it. */
    public boolean hasProgress() {
        return revision > 0 && !isFinished;
    }

    /** Whether a player could not tell the two apart. */
    public boolean hasSameProgress(SavedRun other) {
        return isFinished == other.isFinished && run.hasSameProgress(other.run);
    }

    /** Two tabs that write at the same moment give different progress the same revision, so both are compared. */
    public boolean isSameVersion(SavedRun other) {
        return id.equals(other.id) && revision == other.revision && hasSameProgress(other);
    }

    /** Whether this is that version, or could have been played on from it. A run never loses an orb. */
    boolean continues(SavedRun other) {
        boolean isLater = id.equals(other.id) && revision > other.revision && run.orbs.containsAll(other.run.orbs);
        return isLater || isSameVersion(other);
    }
}
