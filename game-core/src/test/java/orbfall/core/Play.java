package orbfall.core;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** A game under test. It is driven through input, and keeps every public event. */
public final class Play {
    public static final Input EAST = Input.move(1, 0);
    public static final Input JUMP = Input.NONE.with(Button.JUMP);
    public static final Input STRIKE = Input.NONE.with(Button.STRIKE);

    public static final Input USE = Input.NONE.with(Button.USE);

    public static final Input ICICLE = Input.NONE.with(Button.ICICLE);
    public static final Input SHIELD = Input.NONE.with(Button.SHIELD);
    public static final Input BOOMERANG = Input.NONE.with(Button.BOOMERANG);

    private static final int PATIENCE = 3000;

    public final Session session;
    private final List<Map<String, Object>> events = new ArrayList<>();
    private final Map<EventType, List<String>> cues = new LinkedHashMap<>();

    public Play(Session session) {
        this.session = session;
    }

    public static Play of(String level, String file, int seed) {
        return new Play(SessionFactory.ofLevel(level, file, seed, Realm.MAIN, Room.CONTENT, new HostScripts())
                .start());
    }

    public static Play builtIn(String room, int seed) {
        return of(Room.CONTENT.room(room), room, seed);
    }

    public World world() {
        return session.world();
    }

    public Entity player() {
        return world().firstPlayer().entity;
    }

    public Vector3dc at() {
        return player().position();
    }

    public int tick() {
        return world().run.tick;
    }

    public Entity entity(String id) {
        return requireNonNull(world().entities.find(id), id + " is not in the room");
    }

    public boolean has(String id) {
        return world().entities.find(id) != null;
    }

    public List<Entity> all(String model) {
        return world().entities.all().stream()
                .filter(entity -> entity.model.name().equals(model))
                .toList();
    }

    public Play idle(int ticks) {
        return hold(Input.NONE, ticks);
    }

    public Play hold(Input input, int ticks) {
        for (int i = 0; i < ticks; i++) {
            session.tick(input);
        }
        return this;
    }

    /** Holds an input until something is so, and returns the ticks that took. Fails if it never is. */
    public int holdUntil(Input input, BooleanSupplier condition) {
        int ticks = 0;
        while (!condition.getAsBoolean()) {
            assertThat(ticks++).as("ticks spent waiting").isLessThan(PATIENCE);
            session.tick(input);
        }
        return ticks;
    }

    public int idleUntil(BooleanSupplier condition) {
        return holdUntil(Input.NONE, condition);
    }

    /** Presses a button for one tick, and lets go for the next. */
    public Play tap(Input button) {
        return hold(button, 1).idle(1);
    }

    /** The host's {@code damage}. Options are JSON fields. */
    public Play damage(String id, int amount, String... options) {
        return call("'call': 'damage', 'id': '" + id + "', 'amount': " + amount + ", 'options': {"
                + String.join(", ", options) + "}");
    }

    /** The host's {@code addHazard}, with a hazard's JSON fields. */
    public Play addHazard(String fields) {
        return call("'call': 'add_hazard', 'hazard': {" + fields + "}");
    }

    public Play spawn(String id, String model, double x, double y, double z) {
        return call("'call': 'spawn', 'model': '" + model + "', 'at': " + List.of(x, y, z) + ", 'options': {'id': '"
                + id + "'}");
    }

    public Play setFlag(String name, boolean on) {
        return call("'call': 'set_flag', 'name': '" + name + "', 'on': " + on);
    }

    /** The host's {@code hold}. */
    public Play impose(String kind) {
        return call("'call': 'hold', 'kind': " + (kind == null ? null : "'" + kind + "'"));
    }

    public Hazard hazard(String id) {
        return requireNonNull(world().hazards.find(id), id);
    }

    /** Any of the host's calls, as JSON fields that may use single quotes. */
    public Play call(String fields) {
        session.call(JsonParser.parse("{" + fields.replace('\'', '"') + "}", new Problems("call"))
                .json());
        return this;
    }

    /** Taps strike over and over until something is so. */
    public void mashUntil(BooleanSupplier condition) {
        for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
            assertThat(ticks).as("ticks spent striking").isLessThan(PATIENCE);
            session.tick(ticks % 4 == 0 ? STRIKE : Input.NONE);
        }
    }

    /** Lets a bot play, and says whether it finished the room within five minutes. */
    public boolean isFinishedBy(BotType type, int seed) {
        Bot bot = new Bot(type, seed);
        while (!world().progress.finished && tick() < 18_000) {
            session.tick(bot.next(world()));
        }
        return world().progress.finished;
    }

    public List<Map<String, Object>> events(String type) {
        collect();
        return events.stream().filter(event -> event.get("type").equals(type)).toList();
    }

    public List<Map<String, Object>> events(String type, String entity) {
        return events(type).stream()
                .filter(event -> entity.equals(event.get("entity")))
                .toList();
    }

    public boolean saw(String type) {
        return !events(type).isEmpty();
    }

    /** The triggers with which an entity has been killed. */
    public List<Object> kills(String entity) {
        return events("killed", entity).stream()
                .map(event -> event.get("trigger"))
                .toList();
    }

    /** The triggers with which entities of a model have been killed. */
    public List<Object> killsOfModel(String model) {
        return events("spawned").stream()
                .filter(event -> event.get("model").equals(model))
                .map(event -> (String) event.get("entity"))
                .distinct()
                .flatMap(id -> kills(id).stream())
                .toList();
    }

    /** The names of the signals so far, in order. */
    public List<Object> signals() {
        return events("signal").stream().map(event -> event.get("name")).toList();
    }

    /** Drops the kills seen so far, so that a test can look at later ones alone. */
    public void forgetKills() {
        events.removeAll(events("killed"));
    }

    /** The sound of each cue of a type so far, or "" for a cue that names none. */
    public List<String> cues(EventType type) {
        collect();
        return cues.getOrDefault(type, List.of());
    }

    private void collect() {
        Events pending = session.events();
        pending.forEachPublic(event -> events.add(event.toMap()));
        for (int i = 0; i < pending.size(); i++) {
            cues.computeIfAbsent(pending.get(i).type, type -> new ArrayList<>()).add(pending.get(i).sound);
        }
        pending.clear();
    }

    /** The damage of each hit on an entity so far. */
    public List<Object> damageTo(String entity) {
        return events("hit", entity).stream().map(hit -> hit.get("damage")).toList();
    }
}
