package orbfall.core.session;

import static java.util.Objects.requireNonNull;

import orbfall.core.event.Event;
import orbfall.core.event.Events;
import orbfall.core.json.Words;
import orbfall.core.save.Save;
import orbfall.core.save.SaveStore;
import orbfall.core.world.Ending;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** Keeps the game that is being played and the stored save in step. */
public final class Autosave {
    private final SaveStore store;
    private @Nullable Session session;

    /** The run's name in the save. Null while a replay is being watched, which earns nothing. */
    private @Nullable String name;

    private String runId = "";

    /** How many of the session's events have been looked at. */
    private long eventsSeen;

    Autosave(SaveStore store) {
        this.store = store;
    }

    void follow(Session next, @Nullable String runName, String id) {
        session = next;
        name = runName;
        runId = id;
        eventsSeen = 0;
    }

    /** The stored save, with the game as it is now. */
    public String export() {
        Save save = store.read();
        addRunTo(save);
        return save.toText();
    }

    /** Call after the game has moved, with its events still uncollected. It saves at every room, orb, ending and best score. */
    public void saveIfDue() {
        Events events = requireNonNull(session).events();
        int unseen = (int) Math.min(events.size(), events.total() - eventsSeen);
        eventsSeen = events.total();
        for (int i = events.size() - unseen; i < events.size(); i++) {
            if (isMilestone(events.get(i))) {
                save();
                return;
            }
        }
    }

    /** Call when another writer has changed the save. It writes only what that one missed, so two never take turns. */
    public void catchUp() {
        Save stored = store.read();
        Run live = requireNonNull(session).world().run;
        Run copy = storedCopy(stored);
        boolean hasMissedAnOrb =
                !stored.record.containsAll(live.orbsEver) || (copy != null && !copy.orbs.containsAll(live.orbs));
        if (hasMissedAnOrb) {
            save();
        } else {
            adopt(stored);
        }
    }

    void save() {
        if (name != null) {
            adopt(store.update(this::addRunTo));
        }
    }

    private boolean isMilestone(Event event) {
        return switch (event.type) {
            case ROOM, ORB, ENDING -> true;
            case SCORED -> event.count == requireNonNull(session).world().run.bestScore;
            default -> false;
        };
    }

    private void addRunTo(Save save) {
        if (name == null || session == null) {
            return;
        }
        Run live = session.world().run;
        save.record.addAll(live.orbsEver);
        save.noteScore(name, live.bestScore);
        Ending ending = session.world().progress.ending;
        if (ending != null && name.equals(Save.ADVENTURE)) {
            save.endings.add(Words.of(ending));
        }
        if (!name.equals(Save.BRAWL)) {
            save.put(name, new Save.Entry(runId, live));
        }
    }

    /** Gives the running game the orbs that another writer has found. */
    private void adopt(Save save) {
        if (name != null && session != null) {
            Run copy = storedCopy(save);
            session.adopt(copy == null ? session.world().run : copy, save.record);
        }
    }

    /** The run that is being played as a save has it, or null if the save has another. */
    private @Nullable Run storedCopy(Save save) {
        Save.Entry entry = name == null ? null : save.get(name);
        return entry != null && entry.id().equals(runId) ? entry.run() : null;
    }
}
