package orbfall.core.save;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import orbfall.core.json.Json;
import orbfall.core.world.Run;

/** All the progress under one key: the record, the settings, and each game that has been played. */
public final class Save {
    /** Every orb id ever picked up. */
    public final Set<Integer> record = new LinkedHashSet<>();

    /** The words of the endings that have been reached. */
    public final Set<String> endings = new LinkedHashSet<>();

    public final DailyScores daily = new DailyScores();

    /** The player's settings by name. The front end gives them their meaning, and passes over any that it cannot use. */
    public final Map<String, Json> settings = new LinkedHashMap<>();

    public final RaceRecord races = new RaceRecord();

    final List<SavedGame> games = new ArrayList<>();

    /** How many unreadable copies the player has been told of. */
    int setAside;

    /** Finds a game, or adds it with nothing in it. */
    public SavedGame game(GameId id) {
        for (SavedGame game : games) {
            if (game.id.matches(id)) {
                return game;
            }
        }
        SavedGame added = new SavedGame(id);
        games.add(added);
        return added;
    }

    /** A host may load any number of levels, and those that were only looked at must not fill the storage. */
    public void removeUnplayedLevels() {
        games.removeIf(game -> !game.id.content().isEmpty() && game.isUnplayed());
    }

    /** Whether any current run has been past the first of the built-in rooms. */
    public boolean hasLeftFirst(List<String> rooms) {
        for (SavedGame game : games) {
            SavedRun saved = game.runs.current;
            Run run = saved == null ? null : saved.run();
            if (run != null && (rooms.indexOf(run.room) > 0 || !run.hub.isEmpty() || !run.orbs.isEmpty())) {
                return true;
            }
        }
        return false;
    }

    /** Whether importing a file would put another run in place of one that has progress. */
    public boolean wouldReplaceRun(Save file) {
        for (SavedGame theirs : file.games) {
            SavedRun mine = game(theirs.id).runs.current;
            SavedRun loaded = theirs.runs.current;
            if (mine != null && loaded != null && mine.hasProgress() && !mine.hasSameProgress(loaded)) {
                return true;
            }
        }
        return false;
    }

    /** Takes in a file. The records merge, and each of its current runs becomes current here, exactly as it is. */
    public void importFile(Save file, Supplier<String> newRunId) {
        mergeRecord(file);
        settings.putAll(file.settings);
        for (SavedGame theirs : file.games) {
            RunHistory runs = game(theirs.id).runs;
            for (int i = theirs.runs.earlier.size() - 1; i >= 0; i--) {
                runs.archive(theirs.runs.earlier.get(i));
            }
            if (theirs.runs.current != null) {
                runs.restore(theirs.runs.current, newRunId);
            }
        }
    }

    /** Repeats here what was done to another copy, which was {@code before} and is now {@code after}. */
    void applyChanges(Save before, Save after) {
        mergeRecord(after);
        after.settings.forEach((name, value) -> {
            Json earlier = before.settings.get(name);
            if (earlier == null || !value.toString().equals(earlier.toString())) {
                settings.put(name, value);
            }
        });
        for (SavedGame changed : after.games) {
            game(changed.id).runs.applyChanges(before.game(changed.id).runs, changed.runs);
        }
    }

    private void mergeRecord(Save other) {
        record.addAll(other.record);
        endings.addAll(other.endings);
        races.merge(other.races);
        daily.merge(other.daily);
        for (SavedGame theirs : other.games) {
            SavedGame game = game(theirs.id);
            game.identify(theirs.id);
            game.noteScores(theirs.bestScore(), theirs.bestAssistedScore());
            if (theirs.runs.current != null) {
                record.addAll(theirs.runs.current.run().orbs);
            }
        }
    }
}
