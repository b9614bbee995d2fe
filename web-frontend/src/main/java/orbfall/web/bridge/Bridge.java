package orbfall.web.bridge;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.Session;
import orbfall.web.loop.Stage;
import orbfall.web.page.Host;
import orbfall.web.ui.Pause;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * The element's operations. Those that can be refused answer {@code {"value": ...}} or {@code {"error": message}}:
 * a Java exception would reach JavaScript without its message.
 */
public final class Bridge {
    private final Host host;
    private final Content content;
    private final HostScripts scripts = new HostScripts();
    private @Nullable Stage stage;

    /** Starts the level that was loaded last again, in a fresh run. */
    private @Nullable Supplier<Session> freshRun;

    Bridge(Host host) {
        this.host = host;
        content = new Content(host::file);
    }

    /** Answers with the level's warnings. */
    @JSExport
    public String load(String level, String file, int seed) {
        return answer(() -> play(() -> Session.ofLevel(level, file, seed, Realm.MAIN, content, scripts)));
    }

    /** As {@link #load}, for a built-in room. The empty id is the first. */
    @JSExport
    public String loadRoom(String id, int seed) {
        String room = id.isEmpty() ? content.rooms.get(0) : id;
        return answer(() -> play(() -> Session.ofLevel(content.room(room), room, seed, Realm.MAIN, content, scripts)));
    }

    /** Answers with the replay's warnings. */
    @JSExport
    public String playReplay(String replay) {
        return answer(() -> play(() -> Session.ofReplay(replay, "replay", content, scripts)));
    }

    /** Answers with the events. {@code input} is "null" to read the devices. */
    @JSExport
    public String step(int ticks, String input) {
        return answer(() -> {
            scripts.forbidInside("step");
            return Json.list(stage().step(ticks, readInput(input)), event -> event);
        });
    }

    /** Makes a call such as {@code spawn} or {@code kill}, given as JSON, and answers with its result. */
    @JSExport
    public String call(String call) {
        return answer(() -> {
            stage().requestFrame();
            return stage().session()
                    .call(JsonParser.parse(call, new Problems("call")).json());
        });
    }

    /** Lets levels call the host's script of this name. */
    @JSExport
    public void defineScript(String name) {
        scripts.define(name, context -> {
            String failure = host.runScript(name, context.toString());
            if (failure != null) {
                throw new IllegalStateException(failure);
            }
        });
    }

    @JSExport
    public String state() {
        return stage().state().toString();
    }

    @JSExport
    public String stats() {
        return stage().stats().toString();
    }

    @JSExport
    public String exportReplay() {
        return stage().session().exportReplay();
    }

    @JSExport
    public void pause() {
        stage().pause(Pause.ASKED);
    }

    @JSExport
    public void resume() {
        stage().resume();
    }

    @JSExport
    public String restart() {
        return answer(() -> {
            stage().restart();
            return Json.nothing();
        });
    }

    /** Draws again, as after a change of size. */
    @JSExport
    public void redraw() {
        if (stage != null) {
            stage.requestFrame();
        }
    }

    @JSExport
    public void close() {
        if (stage != null) {
            stage.close();
        }
    }

    private Json play(Supplier<Session> start) {
        Session session = start.get();
        freshRun = start;
        if (stage == null) {
            stage = new Stage(host, session, () -> play(requireNonNull(freshRun)));
        } else {
            stage.play(session);
        }
        // Last, because the room's first scripts may call back in.
        return Json.list(session.start().warnings(), Json::of);
    }

    private Stage stage() {
        return requireNonNull(stage);
    }

    private static @Nullable Input readInput(String json) {
        Problems problems = new Problems("input");
        Field root = JsonParser.parse(json, problems);
        if (!root.isPresent()) {
            return null;
        }
        double[] move = root.get("move").numbers(2, "[x, z]");
        Input input = move == null ? Input.NONE : Input.move(move[0], move[1]);
        for (Button button : Button.values()) {
            input = root.get(Words.of(button)).flag(false) ? input.with(button) : input;
        }
        root.warnUnknown();
        problems.throwErrorsAndWarnings();
        return input;
    }

    private static String answer(Supplier<Json> operation) {
        try {
            return Json.object().put("value", operation.get()).toString();
        } catch (BadFileException | UnsupportedOperationException | IllegalStateException e) {
            return Json.object().put("error", e.getMessage()).toString();
        }
    }
}
