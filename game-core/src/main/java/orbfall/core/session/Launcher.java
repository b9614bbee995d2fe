package orbfall.core.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.LevelReader;
import orbfall.core.loading.OnDemand;
import orbfall.core.save.BrawlDate;
import orbfall.core.save.GameId;
import orbfall.core.save.GameUpdate;
import orbfall.core.save.Save;
import orbfall.core.save.SaveFile;
import orbfall.core.save.SaveStore;
import orbfall.core.save.SavedGame;
import orbfall.core.save.SavedRun;
import orbfall.core.save.Storage;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** Begins games and saves them: what {@code Game} and the element have in common. */
public final class Launcher {
    /** How the id of a guardian's arena begins. No Brawl starts in one. */
    private static final String GUARDIAN_ARENA = "brawl-vs-";

    public final Content content;
    public final HostScripts scripts;
    public final SaveStore store;
    private final Storage storage;
    private final String saveKey;
    private final Supplier<String> newRunId;

    /**
     * A game that can be saved, and the level that it begins in.
     *
     * @param resumes whether it goes on from its saved run when it is opened
     * @param date that of a daily Brawl, or empty
     */
    private record Playable(GameId id, String text, String file, boolean resumes, String date) {
        Playable(GameId id, String text, String file, boolean resumes) {
            this(id, text, file, resumes, "");
        }
    }

    // Both are null while a replay is being watched, which earns nothing.
    private @Nullable Playable playing;
    private @Nullable Autosave autosave;

    private int lastSeed;

    /** Set by a fault, after which the session's state cannot be trusted. */
    private boolean isSavingStopped;

    public Launcher(Content content, Storage storage, String saveKey, Supplier<String> newRunId) {
        this(content, storage, saveKey, newRunId, new HostScripts());
    }

    private Launcher(Content content, Storage storage, String saveKey, Supplier<String> newRunId, HostScripts scripts) {
        this.content = content;
        this.storage = storage;
        this.saveKey = saveKey;
        this.newRunId = newRunId;
        this.scripts = scripts;
        String key = content.isBuiltIn() ? saveKey : saveKey + "~game~" + content.game.id();
        store = new SaveStore(storage, key, content);
    }

    /** One for another game, with the same storage and scripts. Each game has a save of its own there. */
    public Launcher forGame(Content other) {
        return new Launcher(other, storage, saveKey, newRunId, scripts);
    }

    // Each of these throws what is wrong and changes nothing, or returns a session. Start it, then call saveIfChanged.

    /** The game itself: from its saved run, or else from its start. */
    public Session adventure(int seed) {
        String first = content.game.start();
        return open(new Playable(GameId.ADVENTURE, content.room(first), first, /* resumes= */ true), seed);
    }

    /** The seed picks the arena that it begins in. */
    public Session brawl(int seed) {
        return openBrawl(seed, "");
    }

    /** The Brawl of a date, to which its scores belong however long it lasts. */
    @OnDemand
    public Session dailyBrawl(String date) {
        Problems problems = new Problems("date");
        BrawlDate.read(Field.root(Json.of(date), problems));
        problems.throwErrors();
        return openBrawl(BrawlDate.seed(date), date);
    }

    /** A built-in room, played alone. */
    public Session room(String id, int seed) {
        return open(new Playable(GameId.ofRoom(id), content.room(id), id, /* resumes= */ true), seed);
    }

    /** A level from a URL goes on from its saved run. With an empty URL it begins a fresh one. */
    @OnDemand
    public Session level(String text, String file, String url, int seed) {
        Json root = JsonParser.parse(text, new Problems(file)).json();
        return open(new Playable(GameId.ofLevel(root, file, url), text, file, !url.isEmpty()), seed);
    }

    public Session replay(String text) {
        Session session = SessionFactory.ofReplay(text, "replay", content, scripts);
        playing = null;
        autosave = null;
        return session;
    }

    /** A fresh run of the game that is being played. After a replay there is none, so it goes back to the adventure. */
    public Session newRun(int seed) {
        if (playing == null) {
            return adventure(seed);
        }
        if (!playing.date.isEmpty()) {
            return dailyBrawl(playing.date);
        }
        return playing.id.isBrawl() ? brawl(seed) : open(playing, null, store.read(), seed);
    }

    /** The run as it was last saved, from the start of its room: for a tab that is behind, and after a fault. */
    public Session reopen() {
        if (playing == null || playing.id.isBrawl()) {
            return newRun(lastSeed);
        }
        return open(playing, requireNonNull(autosave).lastSaved(), store.read(), lastSeed);
    }

    /** Brings back one of {@link #earlierRuns}. The run that it replaces joins them. */
    public Session restore(SavedRun earlier) {
        Playable game = requireNonNull(playing);
        Save save = store.update(stored -> stored.game(game.id).runs.restore(earlier, newRunId));
        return open(game, save.game(game.id).runs.current(), save, lastSeed);
    }

    /** Takes in a save, and goes on from it. The runs that it replaces join the earlier runs. */
    @OnDemand
    public Session importSave(String text) {
        return importSave(readFile(text));
    }

    /** The same, for a save that {@link #readFile} has read. */
    @OnDemand
    public Session importSave(Save file) {
        scripts.forbidInside("import a save");
        saveIfChanged();
        Save save = store.update(stored -> stored.importFile(file, newRunId));
        boolean hasAdventure = file.game(GameId.ADVENTURE).runs.current() != null;
        if (playing == null || (hasAdventure && file.game(playing.id).runs.current() == null)) {
            return adventure(0);
        }
        return open(playing, save.game(playing.id).runs.current(), save, lastSeed);
    }

    /** Throws what is wrong with the file. */
    public Save readFile(String text) {
        return SaveFile.read(text, content, new Problems("save"));
    }

    /** Whether importing a file would replace a run that has progress. */
    @OnDemand
    public boolean wouldReplaceRun(Save file) {
        return store.read().wouldReplaceRun(file);
    }

    /** The runs of this game that have been replaced, the newest first. */
    public List<SavedRun> earlierRuns() {
        return playing == null ? List.of() : store.read().game(playing.id).runs.earlier();
    }

    /** The name of the room in which a run of this game would go on. */
    public String roomName(Run saved) {
        Run run = goingOnFrom(saved);
        Playable game = requireNonNull(playing);
        String text = hasMovedOn(game, run) ? content.room(run.room) : game.text;
        return LevelReader.read(text, content, run.realm, new Problems(run.room))
                .name();
    }

    /** Whether it is the adventure or the built-in Brawl that is being played, and not a level of the host's choosing. */
    public boolean isInOwnGame() {
        return playing != null && (playing.id.isAdventure() || playing.id.isBrawl());
    }

    /** The date of the daily Brawl that is being played, or empty. */
    public String dailyDate() {
        return playing == null ? "" : playing.date;
    }

    /** Call after each tick and each of the host's calls. */
    public void saveIfChanged() {
        if (autosave != null && canSave()) {
            autosave.saveIfChanged();
        }
    }

    /** Call when another writer may have changed the save. */
    public void storageChanged() {
        if (autosave != null && canSave()) {
            autosave.synchronise();
        }
    }

    /** Leaves the last save as it stands, until another session is opened. */
    public void stopSaving() {
        isSavingStopped = true;
    }

    /** Whether another tab has moved the run on beyond this session's reach, so that {@link #reopen} is due. */
    public boolean isBehind() {
        return autosave != null && autosave.isBehind();
    }

    /** Whether the session has taken in another tab's progress since the last call. */
    public boolean takeCaughtUp() {
        return autosave != null && autosave.takeCaughtUp();
    }

    public String exportSave() {
        saveIfChanged();
        return autosave == null ? store.export(store.read()) : autosave.export(newRunId);
    }

    /** A host's script runs in the middle of a tick, when the run may be half changed. */
    private boolean canSave() {
        return !isSavingStopped && !scripts.isRunning();
    }

    private Run goingOnFrom(Run saved) {
        Run run = saved.copy();
        // Its replay must name a world that there is.
        run.realm = content.game.realms().named(run.realm).name();
        if (!content.isBuiltIn()) {
            GameUpdate.leaveRemovedRooms(run, content.game);
        }
        return run;
    }

    /** A level that is played alone may have led on into the built-in rooms. */
    private boolean hasMovedOn(Playable game, Run run) {
        return content.rooms.contains(run.room) && !game.id.beginsIn(run.room);
    }

    @OnDemand
    private Session openBrawl(int seed, String date) {
        List<String> arenas = new ArrayList<>(content.rooms);
        arenas.removeIf(room -> !room.startsWith(GameId.BRAWL.name()) || room.startsWith(GUARDIAN_ARENA));
        if (arenas.isEmpty()) {
            throw new Problems("brawl").fatal(0, "", "this game has no arena: a room whose id begins \"brawl\"");
        }
        String first = arenas.get(Math.abs(seed % arenas.size()));
        return open(new Playable(GameId.BRAWL, content.room(first), first, /* resumes= */ false, date), seed);
    }

    private Session open(Playable game, int seed) {
        Save save = store.read();
        return open(game, game.resumes ? save.game(game.id).runs.current() : null, save, seed);
    }

    /** Goes on from a saved run, unless there is none or it is finished. The record and the scores are the save's. */
    private Session open(Playable game, @Nullable SavedRun saved, Save save, int seed) {
        boolean isNew = saved == null || saved.isFinished();
        SavedRun base =
                isNew ? new SavedRun(newRunId.get(), 0, false, new Run(seed, content.game)) : requireNonNull(saved);
        Run run = goingOnFrom(base.run());
        SavedGame stored = save.game(game.id);
        run.orbsEver.addAll(save.record);
        boolean isDaily = !game.date.isEmpty();
        run.bestScore = isDaily ? save.daily.best(game.date, /* isAssisted= */ false) : stored.bestScore();
        run.bestAssistedScore =
                isDaily ? save.daily.best(game.date, /* isAssisted= */ true) : stored.bestAssistedScore();
        boolean hasMovedOn = hasMovedOn(game, run);
        String text = hasMovedOn ? content.room(run.room) : game.text;
        Session session = SessionFactory.ofLevel(text, hasMovedOn ? run.room : game.file, run, content, scripts);
        playing = game;
        lastSeed = seed;
        isSavingStopped = false;
        autosave = new Autosave(store, session, game.id, base, isNew, game.resumes, game.date);
        return session;
    }
}
