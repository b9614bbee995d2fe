package orbfall.core.save;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.run.RunFile;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** All the progress under one key: the record, and a run for the adventure and for each level that was played alone. */
public final class Save {
    /** The name of the adventure's run. */
    public static final String ADVENTURE = "adventure";

    /** The name of the built-in Brawl's score. It has no run. */
    public static final String BRAWL = "brawl";

    /** A level maker can load any number of drafts. Past this, the run of the one played longest ago is dropped. */
    private static final int MOST_RUNS = 50;

    private static final FileFormat FORMAT = new FileFormat("orbfall-save", 1);

    /** {@code id} tells a run from a later one of the same game. */
    public record Entry(String id, Run run) {}

    /** Every orb id ever picked up. */
    public final Set<Integer> record = new LinkedHashSet<>();

    private final Map<String, Entry> runs = new LinkedHashMap<>();

    /** The words of the endings that have been reached. */
    public final Set<String> endings = new LinkedHashSet<>();

    private final Map<String, Integer> bestScores = new LinkedHashMap<>();

    /** The player's settings by name. The front end gives them their meaning, and passes over any that it cannot use. */
    public final Map<String, Json> settings = new LinkedHashMap<>();

    /** How many unreadable copies the player has been told of. */
    int setAside;

    /** Throws all that is wrong with it. */
    public static Save read(String text, List<String> rooms, Problems problems) {
        Field root = JsonParser.parse(text, problems);
        FORMAT.check(root);
        Save save = new Save();
        Field record = root.require("record");
        save.record.addAll(RunFile.readIds(record.require("orbs")));
        save.endings.addAll(record.get("endings").list(ending -> ending.text(""), List.of()));
        record.get("scores")
                .members()
                .forEach((name, score) -> save.noteScore(name, score.integer(0, 0, Integer.MAX_VALUE)));
        root.require("runs").members().forEach((name, field) -> {
            save.runs.put(name, new Entry(field.require("id").text(""), RunFile.read(field, rooms)));
            if (name.equals(ADVENTURE)) {
                field.get("room").name("room", rooms, "");
            }
            field.warnUnknown();
        });
        root.get("settings").members().forEach((name, setting) -> save.settings.put(name, setting.json()));
        save.setAside = root.get("setAside").count(0);
        record.warnUnknown();
        root.warnUnknown();
        problems.throwErrors();
        return save;
    }

    public @Nullable Entry get(String name) {
        return runs.get(name);
    }

    /** Takes a run in place of the one of its name. If they are the same run, what either has earned is kept. */
    public void put(String name, Entry entry) {
        Entry old = runs.remove(name);
        Run run = entry.run.copy();
        if (old != null && old.id.equals(entry.id)) {
            run.takeEarningsOf(old.run);
        }
        runs.put(name, new Entry(entry.id, run));
        record.addAll(run.orbs);
        if (runs.size() > MOST_RUNS) {
            Iterator<String> oldestFirst = runs.keySet().iterator();
            String oldest = oldestFirst.next();
            runs.remove(oldest.equals(ADVENTURE) ? oldestFirst.next() : oldest);
        }
    }

    /** Whether any run has been past the first of the built-in rooms. */
    public boolean hasLeftFirst(List<String> rooms) {
        for (Entry entry : runs.values()) {
            if (rooms.indexOf(entry.run.room) > 0 || !entry.run.hub.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    public int bestScore(String name) {
        return bestScores.getOrDefault(name, 0);
    }

    public void noteScore(String name, int score) {
        if (score > bestScore(name)) {
            bestScores.put(name, score);
        }
    }

    /** Lays a newer save over this one. */
    public void merge(Save newer) {
        record.addAll(newer.record);
        newer.runs.forEach(this::put);
        settings.putAll(newer.settings);
        endings.addAll(newer.endings);
        newer.bestScores.forEach(this::noteScore);
        setAside = Math.max(setAside, newer.setAside);
    }

    public String toText() {
        Json all = Json.object();
        runs.forEach((name, entry) -> all.put(name, RunFile.write(entry.run).put("id", entry.id)));
        Json chosen = Json.object();
        settings.forEach(chosen::put);
        Json scores = Json.object();
        bestScores.forEach((name, score) -> scores.put(name, score));
        return FORMAT.header()
                .put(
                        "record",
                        Json.object()
                                .put("orbs", RunFile.ids(record))
                                .put("endings", Json.list(endings, Json::of))
                                .put("scores", scores))
                .put("runs", all)
                .put("settings", chosen)
                .put("setAside", setAside)
                .toString();
    }
}
