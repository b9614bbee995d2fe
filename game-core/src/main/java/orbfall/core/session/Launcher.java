package orbfall.core.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.save.Save;
import orbfall.core.save.SaveStore;
import orbfall.core.save.Storage;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** Begins games: what {@code Game} and the element have in common. */
public final class Launcher {
    public final Content content;
    public final HostScripts scripts = new HostScripts();
    public final SaveStore store;
    public final Autosave autosave;
    private final Supplier<String> newRunId;

    /** A game that can be saved: its run's name in the save, and the level that it begins in. */
    private record Title(String name, String text, String file) {}

    /** Null while a replay is being watched. */
    private @Nullable Title title;

    private int lastSeed;

    public Launcher(Content content, Storage storage, String saveKey, Supplier<String> newRunId) {
        this.content = content;
        this.newRunId = newRunId;
        store = new SaveStore(storage, saveKey, content.rooms);
        autosave = new Autosave(store);
    }

    // Each of these throws what is wrong and changes nothing, or returns a session that has yet to be started.

    public Session adventure(int seed, boolean resumes) {
        String first = content.rooms.get(0);
        return open(new Title(Save.ADVENTURE, content.room(first), first), seed, resumes);
    }

    /** The seed picks the arena that it begins in. */
    public Session brawl(int seed) {
        List<String> arenas = new ArrayList<>(content.rooms);
        arenas.removeIf(room -> !room.startsWith(Save.BRAWL));
        String first = arenas.get(Math.abs(seed % arenas.size()));
        return open(new Title(Save.BRAWL, content.room(first), first), seed, /* resumes= */ false);
    }

    public Session level(String text, String file, int seed, boolean resumes) {
        Json root = JsonParser.parse(text, new Problems(file)).json();
        Json id = root.member("id").type == Json.Type.TEXT ? root.member("id") : root.member("name");
        return open(new Title("level:" + (id.type == Json.Type.TEXT ? id.text : file), text, file), seed, resumes);
    }

    public Session replay(String text) {
        Session session = Session.ofReplay(text, "replay", content, scripts);
        autosave.follow(session, null, "");
        title = null;
        return session;
    }

    /** A fresh run of the game that is being played. After a replay there is none, so it goes back to the adventure. */
    public Session newRun(int seed) {
        if (title == null) {
            return adventure(seed, true);
        }
        return title.name.equals(Save.BRAWL) ? brawl(seed) : open(title, seed, /* resumes= */ false);
    }

    /** Merges a save into the stored one, and goes on from it. Its runs replace those of the same name. */
    public Session importSave(String text) {
        scripts.forbidInside("import a save");
        Save imported = Save.read(text, content.rooms, new Problems("save"));
        autosave.save();
        store.update(save -> save.merge(imported));
        boolean isForThisGame =
                title != null && (imported.get(title.name) != null || imported.get(Save.ADVENTURE) == null);
        return isForThisGame ? open(requireNonNull(title), lastSeed, /* resumes= */ true) : adventure(0, true);
    }

    /** Whether it is the adventure or the built-in Brawl that is being played, and not a level of the host's choosing. */
    public boolean isInOwnGame() {
        return title != null && (title.name.equals(Save.ADVENTURE) || title.name.equals(Save.BRAWL));
    }

    private Session open(Title next, int seed, boolean resumes) {
        Save save = store.read();
        Save.Entry saved = resumes ? save.get(next.name) : null;
        Run run = saved == null ? new Run(seed) : saved.run().copy();
        run.orbsEver.addAll(save.record);
        run.bestScore = save.bestScore(next.name);
        // A level that is played alone may have led on into the built-in rooms.
        boolean hasMovedOn = content.rooms.contains(run.room) && !next.name.equals("level:" + run.room);
        String text = hasMovedOn ? content.room(run.room) : next.text;
        Session session = Session.ofLevel(text, hasMovedOn ? run.room : next.file, run, content, scripts);
        title = next;
        lastSeed = seed;
        autosave.follow(session, next.name, saved == null ? newRunId.get() : saved.id());
        return session;
    }
}
