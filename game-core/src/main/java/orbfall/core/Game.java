package orbfall.core;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.files.TextFiles;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;
import orbfall.core.link.Link;
import orbfall.core.link.LinkAddress;
import orbfall.core.save.Storage;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.GameSnapshot;
import orbfall.core.session.HostState;
import orbfall.core.session.JavaValues;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * Orbfall without a browser: the same rules and the same operations as the {@code <orbfall-game>} element. Time moves
 * only by {@link #step}. The state and events have the element's shape, as maps, lists, strings, booleans and doubles.
 *
 * <pre>{@code
 * Game game = new Game();
 * game.step(60, Input.move(1, 0).with(Button.JUMP));
 * System.out.println(game.state().get("player"));
 * }</pre>
 *
 * <p>A game is not safe to use from several threads. Separate games share nothing.
 */
public final class Game {
    /** That of the adventure, in which levels are played too. */
    private final Launcher builtIn = new Launcher(BundledContent.read(), Storage.inMemory(), "save", this::newRunId);

    private final HostScripts scripts = builtIn.scripts;
    private final int seed;
    private int runsBegun;
    private Launcher launcher = builtIn;
    private Session session;

    /** Starts a run in the first room, with seed 0. */
    public Game() {
        this(0);
    }

    /** Starts a run in the first room. The seed also serves every level loaded later. */
    public Game(int seed) {
        this.seed = seed;
        session = launcher.adventure(seed);
        play(session);
    }

    /**
     * Starts a fresh run in a level, or starts a game: from its saved run, if it has been played here before.
     *
     * @param text that of a level file, or of a game file that names no other file
     * @return its warnings
     * @throws BadFileException if it has errors; the running game is then untouched
     */
    public List<String> load(String text) {
        return GameReader.isGame(text)
                ? loadGame(GameFiles.of(Collections.singletonMap(GameFiles.MANIFEST, text)))
                : loadLevel(text, "level");
    }

    /** As {@link #load(String)}, for a level file or for a game: its folder, its zip or its {@code game.json}. */
    public List<String> load(Path path) {
        return GameSource.isGame(path)
                ? loadGame(GameSource.open(path))
                : loadLevel(TextFiles.read(path), path.toString());
    }

    private List<String> loadLevel(String text, String file) {
        Session first = builtIn.level(text, file, /* url= */ "", seed);
        launcher = builtIn;
        return play(first);
    }

    private List<String> loadGame(GameFiles files) {
        GameCheck.Result game = GameCheck.read(builtIn.content, files, scripts::has);
        Launcher own = builtIn.forGame(game.content());
        Session first = own.adventure(seed);
        launcher = own;
        play(first);
        return game.warnings();
    }

    /** Starts a Brawl: endless waves, in the arena that the seed picks. */
    public void brawl() {
        play(launcher.brawl(seed));
    }

    /**
     * Starts the daily Brawl of a date. It is the same for everyone, and the save keeps the date's best score.
     *
     * @param date in UTC, as in {@code 2027-03-09}, which is how {@code LocalDate} writes one
     * @throws BadFileException if that is no date; the running game is then untouched
     */
    public void dailyBrawl(String date) {
        play(launcher.dailyBrawl(date));
    }

    /** Runs ticks with hands off the controls, and returns their events. */
    public List<Map<String, @Nullable Object>> step(int ticks) {
        return step(ticks, Input.NONE);
    }

    /** Runs ticks with the first player's input held throughout, and returns their events after any from earlier calls. */
    public List<Map<String, @Nullable Object>> step(int ticks, Input input) {
        return step(ticks, () -> session.tick(input));
    }

    /**
     * The same, with an input for each player, in the order of the state's {@code players}.
     *
     * @throws IllegalArgumentException if there are more inputs than players, or fewer
     */
    public List<Map<String, @Nullable Object>> step(int ticks, List<Input> inputs) {
        List<Input> bySeat = session.inputsBySeat(inputs);
        return step(ticks, () -> session.tick(bySeat));
    }

    private List<Map<String, @Nullable Object>> step(int ticks, Runnable tick) {
        scripts.forbidInside("step");
        if (ticks < 0) {
            throw new IllegalArgumentException("ticks must be 0 or more, but is " + ticks);
        }
        List<Map<String, @Nullable Object>> events = new ArrayList<>();
        collectEvents(events);
        for (int i = 0; i < ticks; i++) {
            // An assist that a replay turned on ends with the replay, as it does in the element.
            session.assist(/* noDamage= */ false, /* slowed= */ false);
            tick.run();
            collectEvents(events);
        }
        return events;
    }

    /** Adds a player beside the others, and returns their id, or null if four are playing. They stay through a load. */
    public @Nullable String join() {
        return session.join();
    }

    /**
     * Takes a player out of the game.
     *
     * @throws BadFileException if nobody with that id is playing, or nobody else is
     */
    public void leave(String id) {
        session.leave(id);
    }

    /** The state as plain values, which later ticks do not change. */
    public Map<String, @Nullable Object> state() {
        return HostState.of(session.world(), /* paused= */ false).toMap();
    }

    /** An opaque copy of the whole game, for {@link #restore}. */
    public GameSnapshot snapshot() {
        return session.snapshot();
    }

    /**
     * Puts the game back as it was at a snapshot, which can be used any number of times. The replay is cut to match.
     * The record of orbs and the best scores stay as they are, and a Brawl sets no record until it begins again.
     *
     * @throws IllegalStateException if the snapshot is from another load or another game
     */
    public void restore(GameSnapshot snapshot) {
        session.restore(snapshot);
        launcher.saveIfChanged();
    }

    /**
     * Goes back so many ticks, and returns how many it went: never past the room's start, and no more than 600 behind the
     * latest tick that has been played. The replay is cut to match. No script runs, and no event comes, for a second time.
     *
     * @throws IllegalStateException in a Brawl
     */
    public int rewind(int ticks) {
        int went = session.rewind(ticks);
        launcher.saveIfChanged();
        return went;
    }

    /** Starts the room afresh, and keeps the run's orbs, coins and lives. */
    public void restart() {
        session.restartRoom();
    }

    /** As {@link #spawn(String, double[], Map)}, with no options. */
    public @Nullable String spawn(String model, double[] at) {
        return spawn(model, at, Map.of());
    }

    /**
     * Spawns an entity at once, facing east. Its events come with the next {@link #step}.
     *
     * @param at x, y and z of its feet
     * @param options a placement's fields and a spawn action's, such as {@code id}, {@code health} or {@code velocity}
     * @return its id, or null if the room is full
     * @throws BadFileException if an argument is wrong
     */
    public @Nullable String spawn(String model, double[] at, Map<String, ?> options) {
        return idIn(session.call(call("spawn")
                .put("model", model)
                .put("at", JavaValues.toJson(at))
                .put("options", JavaValues.toJson(options))));
    }

    /** As {@link #damage(String, int, Map)}, with a normal blow from the front. */
    public boolean damage(String id, int amount) {
        return damage(id, amount, Map.of());
    }

    /**
     * Takes health at once, and says whether there was such an entity.
     *
     * @param options {@code type}, {@code from} (an id or a point) and {@code overTime}
     */
    public boolean damage(String id, int amount, Map<String, ?> options) {
        return ask(call("damage").put("id", id).put("amount", amount).put("options", JavaValues.toJson(options)));
    }

    /** Kills an entity at once, with the trigger {@code script_killentity_undefined}. Says whether there was one. */
    public boolean kill(String id) {
        return kill(id, null);
    }

    /** As {@link #kill(String)}, with one of {@code script_killentity_user_0} to {@code script_killentity_user_9}. */
    public boolean kill(String id, @Nullable String trigger) {
        return ask(call("kill").put("id", id).put("trigger", trigger));
    }

    /** Raises a dead entity at once, and says whether there was one. */
    public boolean revive(String id, int health) {
        return ask(call("revive").put("id", id).put("health", health));
    }

    /**
     * Adds a hazard, written as in a level file. Whatever is inside it reacts on the next tick.
     *
     * @return its id, or null if the room can take no more
     * @throws BadFileException if a field is wrong
     */
    public @Nullable String addHazard(Map<String, ?> hazard) {
        return idIn(session.call(call("add_hazard").put("hazard", JavaValues.toJson(hazard))));
    }

    /** Sets or clears one of the run's flags. */
    public void setFlag(String name, boolean on) {
        session.call(call("set_flag").put("name", name).put("on", on));
    }

    /** Begins a hold ({@code pause}, {@code minipause}, {@code cutscene} or {@code dialogue}), or with null ends it. */
    public void hold(@Nullable String kind) {
        session.call(call("hold").put("kind", kind));
    }

    /**
     * Defines a function that levels can {@code call}, in this game and in any loaded later. It is given {@code entity},
     * {@code trigger} and {@code args}, and that entity's {@code at}, {@code course} and {@code age}. It runs in the middle of a tick: it may spawn, damage, kill and revive, but not
     * step, load or restart. What it throws becomes an error event.
     */
    public void defineScript(String name, Consumer<Map<String, @Nullable Object>> script) {
        scripts.define(name, context -> script.accept(context.toMap()));
    }

    /** Sets an entity's velocity, in units per tick, and says whether there was one. It is how a script moves a projectile. */
    public boolean steer(String id, double[] velocity) {
        return ask(call("steer").put("id", id).put("velocity", JavaValues.toJson(velocity)));
    }

    /** The record and the runs, as a save file's text. A game keeps them in memory only. */
    public String exportSave() {
        return launcher.exportSave();
    }

    /**
     * Goes on from a save, at the start of its room. The records merge, and a run that it replaces stays in the save.
     *
     * @throws BadFileException if the save has errors, or is of another game; the running game is then untouched
     */
    public void importSave(String save) {
        play(launcher.importSave(save));
    }

    /**
     * The run so far, as a replay file's text.
     *
     * @throws BadFileException if it is past a replay's limits of ten hours and 16 MB
     */
    public String exportReplay() {
        return session.exportReplay();
    }

    /**
     * The run so far as a link, {@code index.html#play=DATA}. Put the address of a site with the game before it.
     *
     * @throws BadFileException if it is past a replay's limits of ten hours and 16 MB
     */
    public String exportLink() {
        return LinkAddress.of(Link.write(session, launcher.content, /* isRace= */ false, /* carriesGame= */ true));
    }

    /**
     * Starts the run that a replay holds. Until it ends, {@link #step} takes its input from the replay.
     *
     * @return the replay's warnings, such as that it was recorded under other rules
     * @throws BadFileException if the replay has errors, or is of another game; the running game is then untouched
     */
    public List<String> playReplay(String replay) {
        return play(launcher.replay(replay));
    }

    /** Returns the new session's warnings. */
    private List<String> play(Session next) {
        List<Integer> seats = session.world().players.seats();
        boolean isReplay = next.isReplaying();
        session = next;
        next.start();
        if (!isReplay) {
            next.seat(seats);
        }
        launcher.saveIfChanged();
        return next.warnings();
    }

    private static Json call(String name) {
        return Json.object().put("call", name);
    }

    private static @Nullable String idIn(Json answer) {
        return answer.type == Json.Type.TEXT ? answer.text : null;
    }

    private boolean ask(Json call) {
        return session.call(call).text.equals("true");
    }

    private String newRunId() {
        return seed + "-" + ++runsBegun;
    }

    private void collectEvents(List<Map<String, @Nullable Object>> events) {
        launcher.saveIfChanged();
        session.events().forEachPublic(event -> events.add(event.toMap()));
        session.events().clear();
    }
}
