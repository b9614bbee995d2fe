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
    /**
     * Something that the player should know.
     *
     * @param offersFile whether their progress is now only in memory
     * @param isError whether the host should hear of it too
     */
    public record Notice(String text, boolean offersFile, boolean isError) {}

    /** The notice that is true for as long as {@link #isFailing}. */
    public static final String NOT_STORED =
            "This browser's storage is blocked or full, so your progress lasts only until the page is closed.";

    private static final int COPIES = 2;
    private static final int MOST_SLOTS = 16;

    private final Storage storage;
    private final String key;
    private final List<String> rooms;
    private final List<Notice> notices = new ArrayList<>();

    /** The slots to write to, and the text of the first that holds a good save, as the last look found them. */
    private final List<String> slots = new ArrayList<>();

    private @Nullable String storedText;

    /** The save with the changes that could not be stored, if there are any. */
    private @Nullable Save unstored;

    private int unreadableKnown;

    public SaveStore(Storage storage, String key, List<String> rooms) {
        this.storage = storage;
        this.key = key;
        this.rooms = rooms;
    }

    /** Reads afresh: another tab may have written since. Change the result only through {@link #update}. */
    public Save read() {
        String textBefore = storedText;
        Save save = readSlots();
        Save changed = unstored;
        if (changed == null) {
            return save;
        }
        if (storedText != null && !storedText.equals(textBefore)) {
            save.applyChanges(textBefore == null ? new Save() : parse(textBefore, key), changed);
            changed = save;
        }
        unstored = changed;
        return changed;
    }

    /** Changes the save as it now stands, and returns the result, stored or not. */
    public Save update(Consumer<Save> change) {
        Save save = read();
        change.accept(save);
        noteDroppedRuns(save);
        String text = SaveFile.write(save);
        boolean isStored = text.equals(storedText) || (isReadable(text) && writeSlots(text));
        if (!isStored && unstored == null) {
            notices.add(new Notice(NOT_STORED, /* offersFile= */ true, /* isError= */ true));
        }
        unstored = isStored ? null : save;
        return save;
    }

    /** Whether the latest changes are only in memory. */
    public boolean isFailing() {
        return unstored != null;
    }

    /** Each is given once. */
    public List<Notice> takeNotices() {
        List<Notice> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private void noteDroppedRuns(Save save) {
        for (SavedGame game : save.games) {
            if (game.runs.hasDropped) {
                game.runs.hasDropped = false;
                notices.add(new Notice(
                        "A game keeps " + RunHistory.MOST_EARLIER
                                + " earlier runs, so the oldest of those with the fewest orbs has been dropped.",
                        /* offersFile= */ false,
                        /* isError= */ false));
            }
        }
    }

    /** The first slot is enough: it is the one that is believed. */
    private boolean writeSlots(String text) {
        int written = 0;
        for (String slot : slots) {
            if (!storage.write(slot, text) || !text.equals(storage.read(slot))) {
                break;
            }
            storedText = text;
            written++;
        }
        return written > 0;
    }

    private Save readSlots() {
        slots.clear();
        storedText = null;
        Save save = new Save();
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < MOST_SLOTS && slots.size() < COPIES; i++) {
            String slot = i == 0 ? key : key + "~" + i;
            String text = storage.read(slot);
            try {
                if (text != null && storedText == null) {
                    save = parse(text, slot);
                    storedText = text;
                } else if (text != null && !text.equals(storedText)) {
                    save.record.addAll(parse(text, slot).record);
                }
                slots.add(slot);
            } catch (BadFileException e) {
                faults.add(Words.split(String.valueOf(e.getMessage()), "\n").get(0));
            }
        }
        if (faults.size() > Math.max(save.setAside, unreadableKnown)) {
            String outcome = storedText == null ? "a new one has been begun" : "the last good one has been loaded";
            notices.add(new Notice(
                    "A saved game could not be read. It has been kept as it is, and " + outcome + ". ("
                            + faults.get(faults.size() - 1) + ")",
                    /* offersFile= */ false,
                    /* isError= */ true));
        }
        unreadableKnown = faults.size();
        save.setAside = faults.size();
        return save;
    }

    private boolean isReadable(String text) {
        try {
            parse(text, key);
            return true;
        } catch (BadFileException e) {
            return false;
        }
    }

    private Save parse(String text, String slot) {
        return SaveFile.read(text, rooms, new Problems(slot));
    }
}
