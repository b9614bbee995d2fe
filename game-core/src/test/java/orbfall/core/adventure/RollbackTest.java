package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import orbfall.core.Play;
import orbfall.core.RandomParty;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.level.Realm;
import orbfall.core.math.Rng;
import orbfall.core.model.Loadout;
import orbfall.core.session.GameSnapshot;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * At every tick, goes back 1 to 8 ticks and plays them again, and expects the hashes and events of a game that never
 * went back. CI tries a stretch of each room; {@code -Drollback.sweep} plays each from its start, and for longer.
 */
@Execution(ExecutionMode.CONCURRENT)
class RollbackTest {
    private static final boolean SWEEPS = Boolean.getBoolean("rollback.sweep");
    private static final int FARTHEST_BACK = 8;
    private static final int LONGEST_LEAD = 1200;

    /** One tick of the game that never went back. */
    private record Tick(Consumer<Session> step, String outcome) {}

    static List<Trial> trials() {
        return Room.CONTENT.rooms.stream()
                .flatMap(room -> Room.REALMS.stream()
                        .filter(realm -> realm.equals(Realm.MAIN)
                                || Room.CONTENT.room(room).contains("\"worlds\""))
                        .map(realm -> new Trial(room, realm)))
                .toList();
    }

    static List<Trial> someTrials() {
        List<Trial> all = trials();
        return all.stream()
                .filter(trial -> SWEEPS || all.indexOf(trial) % 5 == 0)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("trials")
    void underTheBot(Trial trial) {
        Bot bot = new Bot(BotType.EXACT, 0);

        assertRollsBack(() -> trial.start(0), bot::next, lead(trial), SWEEPS ? 3000 : 120);
    }

    /** With every tool, gift and follower. The bot leads the way in, and takes over now and then. */
    @ParameterizedTest
    @MethodSource("trials")
    void underRandomInput(Trial trial) {
        Bot bot = new Bot(BotType.CLUMSY, 1);
        int lead = lead(trial);
        Function<World, Input> player = world -> {
            int tick = world.run.tick;
            Rng random = new Rng(trial.room().hashCode() + tick / 9);
            boolean isBotsTurn = tick < lead || (tick - lead) % 400 >= 200;
            return isBotsTurn
                    ? bot.next(world)
                    : new Input(random.below(201) - 100, random.below(201) - 100, random.below(64));
        };

        assertRollsBack(() -> withEverything(trial.start(1)), player, lead, SWEEPS ? 1500 : 80);
    }

    @ParameterizedTest
    @MethodSource("someTrials")
    void withFourPlayersWhoComeAndGo(Trial trial) {
        Bot bot = new Bot(BotType.EXACT, 0);
        RandomParty party = new RandomParty(trial.toString().hashCode());
        int lead = lead(trial);
        Function<World, Consumer<Session>> players = world -> {
            int tick = world.run.tick - lead;
            Input botsInput = tick < 0 ? bot.next(world) : null;
            return tick < 0 ? session -> session.tick(botsInput) : session -> party.play(session, tick);
        };

        assertStepsRollBack(() -> withEverything(trial.start(2)), players, lead, SWEEPS ? 1500 : 80);
    }

    /** On tick 559 a thrown player reaches a sentry that was struck before others joined and left. */
    @Test
    void whoWasStruckBeforeAJoinIsNotSparedAfterIt() {
        Trial trial = new Trial("brawl-meadow", Realm.MAIN);
        RandomParty party = new RandomParty(trial.toString().hashCode());
        Function<World, Consumer<Session>> players = world -> {
            int tick = world.run.tick;
            return session -> party.play(session, tick);
        };

        assertStepsRollBack(() -> withEverything(trial.start(2)), players, 550, 20);
    }

    @Test
    void throughABrawlsWavesAndArenas() {
        Bot bot = new Bot(BotType.EXACT, 0);

        Play play = assertRollsBack(() -> Play.builtIn("brawl-meadow", 0), bot::next, 0, SWEEPS ? 18_000 : 3200);

        assertThat(play.world().level.id()).isNotEqualTo("brawl-meadow");
    }

    @Test
    void throughDeathsAndAGameOver() {
        Room room = Room.flat(9, 3)
                .hazard("'type': 'spikes', 'min': [3, 1, 0], 'max': [4, 2, 3], 'damage': 3")
                .entity("guard", "slinger", 7, 1, 1.5);

        Play play = assertRollsBack(room::play, world -> Play.EAST, 0, 900);

        assertThat(play.kills("player")).contains("player_death", "level_game_over");
    }

    @Test
    void throughEveryKindOfActionAndAPlayerWhoChangesForm() throws IOException {
        String boss = Files.readString(Path.of("src/test/resources/fuzz/level-boss.json"))
                .replace("{ \"shake\": 1 }", "{ \"become\": \"brute\", \"target\": \"@player\" }");

        Play play = assertRollsBack(() -> Play.of(boss, "boss", 0), world -> Play.EAST, 0, 60);

        assertThat(play.player().model.name()).isEqualTo("brute");
    }

    private static int lead(Trial trial) {
        return SWEEPS ? 0 : new Rng(trial.toString().hashCode()).below(LONGEST_LEAD);
    }

    private static Play withEverything(Play play) {
        play.world().run.equip(new Loadout(List.of("rime", "tuck"), List.of(Loadout.Tool.values()), Room.GIFTS));
        play.session.restartRoom();
        return play;
    }

    private static Play assertRollsBack(Supplier<Play> start, Function<World, Input> player, int lead, int ticks) {
        return assertStepsRollBack(start, player.andThen(input -> session -> session.tick(input)), lead, ticks);
    }

    /** Rolls back over so many ticks after a lead. Returns the game that never went back. */
    private static Play assertStepsRollBack(
            Supplier<Play> start, Function<World, Consumer<Session>> players, int lead, int ticks) {
        Play steady = start.get();
        Session session = start.get().session;
        for (int tick = 0; tick < lead; tick++) {
            Consumer<Session> step = players.apply(steady.world());
            step.accept(steady.session);
            step.accept(session);
        }
        Rng depths = new Rng(lead);
        List<Tick> past = new ArrayList<>();
        List<GameSnapshot> before = new ArrayList<>();
        for (int now = 0; now < ticks; now++) {
            Consumer<Session> step = players.apply(steady.world());
            past.add(new Tick(step, outcomeOf(steady.session, step)));
            before.add(session.snapshot());
            step.accept(session);
            int from = Math.max(0, now - depths.below(FARTHEST_BACK));
            session.restore(before.get(from));
            for (int again = from; again <= now; again++) {
                assertThat(outcomeOf(session, past.get(again).step))
                        .as("tick %d, played again from %d", lead + again, lead + from)
                        .isEqualTo(past.get(again).outcome);
            }
        }
        assertThat(session.exportReplay()).isEqualTo(steady.session.exportReplay());
        return steady;
    }

    /** Plays a tick, and returns the hash after it with its events, the cues for sight and sound included. */
    private static String outcomeOf(Session session, Consumer<Session> step) {
        Events events = session.events();
        int first = events.size();
        step.accept(session);
        StringBuilder outcome = new StringBuilder(session.world().hash());
        for (int i = first; i < events.size(); i++) {
            outcome.append(events.get(i).toJson()).append(Json.of(events.get(i).at));
        }
        return outcome.toString();
    }
}
