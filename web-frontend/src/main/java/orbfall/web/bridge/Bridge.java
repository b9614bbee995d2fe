package orbfall.web.bridge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.save.GameId;
import orbfall.core.save.Storage;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.web.loop.GameLoop;
import orbfall.web.page.Host;
import orbfall.web.page.Page;
import orbfall.web.storage.BrowserStorage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The element's operations. Those that can be refused answer {@code {"value": ...}} or {@code {"error": message}}:
 * a Java exception would reach JavaScript without its message.
 */
public final class Bridge {
    /** A snapshot as JavaScript holds it, so that it is freed when the page lets go of it. It answers as a call does. */
    @JSFunctor
    public interface Restorer extends JSObject {
        String restore();
    }

    /** Takes a snapshot's {@link Restorer}. */
    @JSFunctor
    public interface SnapshotKeeper extends JSObject {
        void keep(Restorer restorer);
    }

    /** Takes each event of a step, as JSON. One text of them all could be megabytes, and is slow to build. */
    @JSFunctor
    public interface EventKeeper extends JSObject {
        void keep(String event);
    }

    private static final String DAILY = "daily";

    private final Host host;
    private final Launcher launcher;
    private @Nullable GameLoop loop;
    private @Nullable OpenLink link;

    Bridge(Host host, Content content) {
        this.host = host;
        Storage storage = host.getSaveKey().equals("none") ? Storage.inMemory() : new BrowserStorage(host::saved);
        launcher = new Launcher(content, storage, host.getSaveKey(), host::newRunId);
    }

    /** Answers with the level's warnings. A level from a URL goes on from its saved run; the URL may be empty. */
    @JSExport
    @OnDemand
    public String load(String level, String file, String url) {
        return answer(() -> play(launcher.level(level, file, url, host.seed())));
    }

    /** As {@link #load}, for a built-in room. */
    @JSExport
    public String loadRoom(String id) {
        return answer(() -> play(launcher.room(id, host.seed())));
    }

    /** As {@link #load}, for "adventure", "brawl" or "daily". These begin at the title, unless the game is manual. */
    @JSExport
    public String loadMode(String mode) {
        return answer(() -> {
            Problems problems = new Problems("mode");
            String chosen = Field.root(Json.of(Words.lower(mode)), problems)
                    .name("mode", List.of(GameId.ADVENTURE.name(), GameId.BRAWL.name(), DAILY), "");
            problems.throwErrors();
            if (chosen.equals(DAILY) && host.isManual()) {
                return play(launcher.dailyBrawl(Page.todayInUtc()));
            }
            boolean isAdventure = chosen.equals(GameId.ADVENTURE.name());
            Session session = isAdventure ? launcher.adventure(host.seed()) : launcher.brawl(host.seed());
            Json warnings = play(session, /* showsTitle= */ !host.isManual());
            if (chosen.equals(DAILY)) {
                loop().sessions.offerDailyBrawl();
            }
            return warnings;
        });
    }

    /** Whether a saved run could need a room other than the first. */
    @JSExport
    public boolean hasLeftFirstRoom() {
        return launcher.store.read().hasLeftFirst(launcher.content.rooms);
    }

    @JSExport
    public String exportSave() {
        return launcher.exportSave();
    }

    @JSExport
    @OnDemand
    public String importSave(String save) {
        return answer(() -> play(launcher.importSave(save)));
    }

    /** As {@link #importSave}, for a file that the player has chosen: it asks before it replaces a run. */
    @JSExport
    @OnDemand
    public String offerSave(String save) {
        return answer(() -> {
            loop().sessions.offerSave(save);
            return Json.list();
        });
    }

    @JSExport
    public void warnOfTemporaryStorage() {
        loop().sessions.storage.warnOfTemporaryStorage();
    }

    /** Call after any exception or trap. Says whether it has stopped a game that was running. */
    @JSExport
    public boolean stopAfterFault() {
        return loop != null && !loop.viewer.absorbFault() && loop.sessions.stopAfterFault();
    }

    /** Call when another page has changed the browser's storage. */
    @JSExport
    public void storageChanged() {
        if (loop != null) {
            loop.sessions.storageChanged();
        }
    }

    /** Answers with the replay's warnings. */
    @JSExport
    @OnDemand
    public String playReplay(String replay) {
        return answer(() -> play(launcher.replay(replay)));
    }

    /** The same, in the viewer. {@code title} is a key of the string table. */
    @JSExport
    @OnDemand
    public String watchReplay(String replay, String title) {
        return answer(() -> Json.list(loop().commands.watch(replay, title), Json::of));
    }

    /**
     * Starts what a link holds, and answers with what that is. The host must have given this game no storage.
     *
     * @param json a level or a replay, or empty for this game by itself
     * @param settings the player's own, as a save has them
     */
    @JSExport
    @OnDemand
    public String openLink(String json, String settings) {
        return answer(() -> {
            OpenLink opened = new OpenLink(json, settings, launcher);
            play(opened.link.open(launcher), /* showsTitle= */ !launcher.content.isBuiltIn());
            opened.begin(loop());
            link = opened;
            return opened.link.toJson();
        });
    }

    /** Checks the link's run for so long, and returns what is known of it. */
    @JSExport
    @OnDemand
    public String checkLink(int milliseconds) {
        return requireNonNull(link).check(milliseconds, loop()).toString();
    }

    /** Answers with the JSON of a link to the run so far. */
    @JSExport
    @OnDemand
    public String exportLink(boolean carriesGame) {
        return answer(() -> Json.of(loop().sessions.exportLink(carriesGame)));
    }

    /** {@code input} is "null" to read the devices. */
    @JSExport
    @OnDemand(Part.REST)
    public String step(int ticks, String input, EventKeeper keeper) {
        return answer(() -> {
            launcher.scripts.forbidInside("step");
            List<Input> bySeat = InputArgument.read(input, loop().sessions.session());
            loop().step(ticks, bySeat, keeper::keep);
            return Json.nothing();
        });
    }

    /** Answers with the new player's id, or null if there is no free seat. */
    @JSExport
    @OnDemand(Part.REST)
    public String join() {
        return answer(() -> Json.of(loop().commands.join()));
    }

    @JSExport
    @OnDemand(Part.REST)
    public String leave(String id) {
        return answer(() -> {
            loop().commands.leave(id);
            return Json.nothing();
        });
    }

    /** Makes a call such as {@code spawn} or {@code kill}, given as JSON, and answers with its result. */
    @JSExport
    @OnDemand(Part.REST)
    public String call(String call) {
        return answer(() -> loop().commands
                .call(JsonParser.parse(call, new Problems("call")).json()));
    }

    /** Lets levels call the host's script of this name. */
    @JSExport
    public void defineScript(String name) {
        launcher.scripts.define(name, context -> {
            String failure = host.runScript(name, context.toString());
            if (failure != null) {
                throw new IllegalStateException(failure);
            }
        });
    }

    @JSExport
    @OnDemand(Part.REST)
    public String snapshot(SnapshotKeeper keeper) {
        return answer(() -> {
            Runnable restore = loop().commands.snapshot();
            keeper.keep(() -> answer(() -> {
                restore.run();
                return Json.nothing();
            }));
            return Json.nothing();
        });
    }

    /** The restorer is called from here so that a fault in it stops the game, as in any other call. */
    @JSExport
    @OnDemand(Part.REST)
    public String restore(Restorer restorer) {
        return restorer.restore();
    }

    @JSExport
    @OnDemand(Part.REST)
    public String rewind(int ticks) {
        return answer(() -> Json.of(loop().commands.rewind(ticks)));
    }

    @JSExport
    @OnDemand(Part.REST)
    public String state() {
        return loop().commands.state().toString();
    }

    @JSExport
    @OnDemand(Part.REST)
    public String stats() {
        return loop().stats().toString();
    }

    @JSExport
    @OnDemand(Part.REST)
    public String exportReplay() {
        return answer(() -> Json.of(loop().sessions.exportReplay()));
    }

    @JSExport
    public void pause() {
        loop().pause();
    }

    @JSExport
    public void resume() {
        loop().resume();
    }

    @JSExport
    @OnDemand(Part.REST)
    public String restart() {
        return answer(() -> {
            loop().sessions.restartRoom();
            return Json.nothing();
        });
    }

    @JSExport
    public void resize() {
        if (loop != null) {
            loop.resize();
        }
    }

    @JSExport
    public void close() {
        if (loop != null) {
            loop.close();
        }
    }

    private Json play(Session session) {
        return play(session, /* showsTitle= */ false);
    }

    private Json play(Session session, boolean showsTitle) {
        if (loop == null) {
            loop = new GameLoop(host, launcher, session);
        }
        loop.sessions.play(session, showsTitle);
        return Json.list(session.warnings(), Json::of);
    }

    private GameLoop loop() {
        return requireNonNull(loop);
    }

    static String answer(Supplier<Json> operation) {
        try {
            return Json.object().put("value", operation.get()).toString();
        } catch (BadFileException | UnsupportedOperationException | IllegalStateException e) {
            return Json.object().put("error", e.getMessage()).toString();
        }
    }
}
