package orbfall.core.save;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the ghosts of the best times, each under a key of its own. The save is read and written at every coin, and so
 * stays small, and a ghost can be dropped to make room for it.
 */
public final class GhostStore {
    /** Of all the ghosts together. It leaves most of a site's storage free, and a save's file within its limit. */
    private static final int MOST_CHARACTERS = 1_500_000;

    private final Storage storage;
    private final String prefix;
    private final List<String> rooms;
    private final List<String> realms;

    /** Those that storage has no room for, by category. They last until the page is closed. */
    private final Map<String, String> unstored = new LinkedHashMap<>();

    private boolean hasDropped;

    GhostStore(Storage storage, String saveKey, List<String> rooms, List<String> realms) {
        this.storage = storage;
        prefix = saveKey + "~ghost~";
        this.rooms = rooms;
        this.realms = realms;
    }

    /** The ghost of a best time, or the empty text. */
    public String read(String category, RaceRecord record) {
        String label = label(record.bestTime(category));
        String text = unstored.getOrDefault(category, "");
        if (!text.startsWith(label)) {
            text = stored(category);
        }
        return text.startsWith(label) ? text.substring(label.length()) : "";
    }

    /** A ghost begins with its time, so that it is never taken for that of a better one. */
    static String label(int ticks) {
        return ticks + ":";
    }

    /** The ghosts of all the best times, with their labels. */
    Map<String, String> readAll(RaceRecord record) {
        Map<String, String> ghosts = new LinkedHashMap<>();
        for (String category : sizes().keySet()) {
            String ghost = read(category, record);
            if (!ghost.isEmpty()) {
                ghosts.put(category, label(record.bestTime(category)) + ghost);
            }
        }
        return ghosts;
    }

    /** Takes those of a record's new ghosts that belong to its best times. They are stored once the times are. */
    void takeFrom(RaceRecord record, boolean isRecordStored) {
        record.newGhosts.forEach((category, ghost) -> {
            if (ghost.startsWith(label(record.bestTime(category)))) {
                unstored.remove(category);
                if (!isRecordStored || !fits(category, ghost) || !storage.write(prefix + category, ghost)) {
                    unstored.put(category, ghost);
                    hasDropped |= isRecordStored;
                }
            }
        });
        if (isRecordStored) {
            record.newGhosts.clear();
        }
    }

    /** Takes the longest ghost out of storage, and says whether there was one. */
    boolean dropLongest() {
        String longest = "";
        int longestSize = 0;
        for (Map.Entry<String, Integer> ghost : sizes().entrySet()) {
            if (ghost.getValue() > longestSize) {
                longest = ghost.getKey();
                longestSize = ghost.getValue();
            }
        }
        String text = stored(longest);
        if (text.isEmpty() || !storage.remove(prefix + longest)) {
            return false;
        }
        unstored.putIfAbsent(longest, text);
        hasDropped = true;
        return true;
    }

    /** Whether a ghost has been left out of storage since the last call. */
    boolean takeDropped() {
        boolean taken = hasDropped;
        hasDropped = false;
        return taken;
    }

    private boolean fits(String category, String ghost) {
        int total = ghost.length() - stored(category).length();
        for (int size : sizes().values()) {
            total += size;
        }
        return total <= MOST_CHARACTERS;
    }

    /** For every category that there can be, the characters that it has in storage. */
    private Map<String, Integer> sizes() {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        for (String room : rooms) {
            for (String realm : realms) {
                String course = RaceRecord.course(room, realm);
                for (String category : List.of(course, RaceRecord.category(course, /* isAssisted= */ true))) {
                    sizes.put(category, stored(category).length());
                }
            }
        }
        return sizes;
    }

    private String stored(String category) {
        String text = storage.read(prefix + category);
        return text == null ? "" : text;
    }
}
