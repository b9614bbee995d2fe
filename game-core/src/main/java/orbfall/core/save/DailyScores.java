package orbfall.core.save;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.world.Player;

/** The best scores of the daily Brawl: for each date, one for each number of players, with assists and without. */
public final class DailyScores {
    /** Those of earlier dates are dropped. */
    static final int MOST_DATES = 60;

    /** {@code date} is as {@link BrawlDate} writes it. */
    public record Entry(String date, int players, boolean isAssisted, int score, int waves) {
        private Json toJson() {
            return Json.object()
                    .put("date", date)
                    .put("players", players)
                    .put("assisted", isAssisted)
                    .put("score", score)
                    .put("waves", waves);
        }
    }

    /** The latest date first. */
    private final List<Entry> entries = new ArrayList<>();

    /** A date's best with any number of players, or 0. */
    public int best(String date, boolean isAssisted) {
        int best = 0;
        for (Entry entry : entries) {
            if (entry.date.equals(date) && entry.isAssisted == isAssisted) {
                best = Math.max(best, entry.score);
            }
        }
        return best;
    }

    /** Keeps a score, unless there is a better one of its kind. */
    public void note(Entry added) {
        int place = 0;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            int order = entry.date.compareTo(added.date);
            if (order == 0 && entry.players == added.players && entry.isAssisted == added.isAssisted) {
                boolean isBetter = added.score == entry.score ? added.waves > entry.waves : added.score > entry.score;
                entries.set(i, isBetter ? added : entry);
                return;
            }
            place += order >= 0 ? 1 : 0;
        }
        entries.add(place, added);
        dropEarliestDates();
    }

    public Json toJson() {
        return Json.list(entries, Entry::toJson);
    }

    void merge(DailyScores other) {
        List.copyOf(other.entries).forEach(this::note);
    }

    void read(Field list) {
        for (Field entry : list.items()) {
            note(new Entry(
                    BrawlDate.read(entry.require("date")),
                    entry.require("players").integer(1, 1, Player.MOST),
                    entry.require("assisted").flag(false),
                    entry.require("score").integer(0, 0, Integer.MAX_VALUE),
                    entry.require("waves").count(0)));
            entry.warnUnknown();
        }
    }

    private void dropEarliestDates() {
        int dates = 0;
        int kept = 0;
        for (; kept < entries.size(); kept++) {
            boolean isNewDate = kept == 0 || !entries.get(kept).date.equals(entries.get(kept - 1).date);
            if (isNewDate && ++dates > MOST_DATES) {
                break;
            }
        }
        while (entries.size() > kept) {
            entries.remove(entries.size() - 1);
        }
    }
}
