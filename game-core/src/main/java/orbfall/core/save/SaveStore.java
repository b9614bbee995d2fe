package orbfall.core.save;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a save in two slots of storage, so that one is whole whatever happens to the other. A slot that cannot be read,
 * because it is damaged or from a later release, is never written again: the next free one takes over.
 */
public final class SaveStore {
    private static final int COPIES = 2;
    private static final int MOST_SLOTS = 16;

    public final GhostStore ghosts;

    private final Storage storage;
    private final String key;
    private final Content content;
    private final List<SaveNotice> notices = new ArrayList<>();

    /** The slots to write to, and the text of the first that holds a good save, as the last look found them. */
    private final List<String> slots = new ArrayList<>();

    private @Nullable String storedText;

    /** The save with the changes that could not be stored, if there are any. */
    private @Nullable Save unstored;

    private int unreadableKnown;

    public SaveStore(Storage storage, String key, Content content) {
        this.storage = storage;
        this.key = key;
        this.content = content;
        ghosts = new GhostStore(storage, key, content.rooms, content.game.realms().names);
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
        String text = SaveFile.write(save, content);
        boolean isStored = text.equals(storedText) || (isReadable(text) && writeSlots(text));
        if (!isStored && unstored == null) {
            notices.add(new SaveNotice(SaveNotice.Kind.NOT_STORED, ""));
        }
        unstored = isStored ? null : save;
        ghosts.takeFrom(save.races, isStored);
        if (ghosts.takeDropped()) {
            notices.add(new SaveNotice(SaveNotice.Kind.GHOST_DROPPED, ""));
        }
        return save;
    }

    /** A save's text for a file, with the ghosts of its best times. */
    public String export(Save save) {
        return SaveFile.write(save, content, ghosts.readAll(save.races));
    }

    /** Whether the latest changes are only in memory. */
    public boolean isFailing() {
        return unstored != null;
    }

    /** Each is given once. */
    public List<SaveNotice> takeNotices() {
        List<SaveNotice> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private void noteDroppedRuns(Save save) {
        for (SavedGame game : save.games) {
            if (game.runs.hasDropped) {
                game.runs.hasDropped = false;
                notices.add(new SaveNotice(SaveNotice.Kind.RUN_DROPPED, ""));
            }
        }
    }

    /** The first slot is enough: it is the one that is believed. */
    private boolean writeSlots(String text) {
        int written = 0;
        for (String slot : slots) {
            if (!writeBeforeGhosts(slot, text) || !text.equals(storage.read(slot))) {
                break;
            }
            storedText = text;
            written++;
        }
        return written > 0;
    }

    /** Drops ghosts until the text fits. */
    private boolean writeBeforeGhosts(String slot, String text) {
        while (!storage.write(slot, text)) {
            if (!ghosts.dropLongest()) {
                return false;
            }
        }
        return true;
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
            SaveNotice.Kind kind = storedText == null ? SaveNotice.Kind.BEGUN_ANEW : SaveNotice.Kind.COPY_LOADED;
            notices.add(new SaveNotice(kind, faults.get(faults.size() - 1)));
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
        return SaveFile.read(text, content, new Problems(slot));
    }
}
