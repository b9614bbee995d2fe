package orbfall.core.save;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a save in two slots of storage, so that one is whole whatever happens to the other. A slot that cannot be read,
 * because it is damaged or from a later release, is never written again: the next free one takes over.
 */
public final class SaveStore {
    /** Something that the player should know. {@code offersFile} if their progress is now only in memory. */
    public record Notice(String text, boolean offersFile) {}

    private static final int COPIES = 2;
    private static final int MOST_SLOTS = 16;

    private final Storage storage;
    private final String key;
    private final List<String> rooms;
    private final List<Notice> notices = new ArrayList<>();

    /** What could not be stored, and is laid over whatever is read. */
    private @Nullable Save unstored;

    private int unreadableKnown;

    /** What a look at the storage found. */
    private record Reading(Save save, List<String> slots) {}

    public SaveStore(Storage storage, String key, List<String> rooms) {
        this.storage = storage;
        this.key = key;
        this.rooms = rooms;
    }

    /** Reads afresh: another tab may have written since. */
    public Save read() {
        return look().save;
    }

    /** Changes the save as it now stands, and returns the result, stored or not. */
    public Save update(Consumer<Save> change) {
        Reading reading = look();
        Save save = reading.save;
        change.accept(save);
        String text = save.toText();
        boolean stored = isReadable(text) && !reading.slots.isEmpty() && writeTo(reading.slots, text);
        if (!stored && unstored == null) {
            notices.add(new Notice(
                    "This browser's storage is blocked or full, so your progress lasts only until the page is closed.",
                    true));
        }
        unstored = stored ? null : save;
        return save;
    }

    /** Each is given once. */
    public List<Notice> takeNotices() {
        List<Notice> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    /** The first slot is enough: it is the one that is believed. */
    private boolean writeTo(List<String> slots, String text) {
        for (int i = 0; i < slots.size(); i++) {
            if (!storage.write(slots.get(i), text) || !text.equals(storage.read(slots.get(i)))) {
                return i > 0;
            }
        }
        return true;
    }

    private boolean isReadable(String text) {
        try {
            Save.read(text, rooms, new Problems(key));
            return true;
        } catch (BadFileException e) {
            return false;
        }
    }

    private Reading look() {
        List<String> slots = new ArrayList<>();
        List<Save> found = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < MOST_SLOTS && slots.size() < COPIES; i++) {
            String slot = i == 0 ? key : key + "~" + i;
            String text = storage.read(slot);
            try {
                if (text != null) {
                    found.add(0, Save.read(text, rooms, new Problems(slot)));
                }
                slots.add(slot);
            } catch (BadFileException e) {
                faults.add(Words.split(String.valueOf(e.getMessage()), "\n").get(0));
            }
        }
        Save save = new Save();
        found.forEach(save::merge);
        if (unstored != null) {
            save.merge(unstored);
        }
        if (faults.size() > Math.max(save.setAside, unreadableKnown)) {
            String outcome = found.isEmpty() ? "a new one has been begun" : "the last good one has been loaded";
            notices.add(new Notice(
                    "A saved game could not be read. It has been kept as it is, and " + outcome + ". ("
                            + faults.get(faults.size() - 1) + ")",
                    false));
        }
        unreadableKnown = faults.size();
        save.setAside = faults.size();
        return new Reading(save, slots);
    }
}
