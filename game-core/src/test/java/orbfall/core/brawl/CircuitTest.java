package orbfall.core.brawl;

import static orbfall.core.brawl.Shortcuts.awaitOffer;
import static orbfall.core.brawl.Shortcuts.awaitWave;
import static orbfall.core.brawl.Shortcuts.kill;
import static orbfall.core.brawl.Shortcuts.loseLife;
import static orbfall.core.brawl.Shortcuts.takeExit;
import static orbfall.core.brawl.Shortcuts.winWave;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.adventure.BossTrial;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.BotType;
import orbfall.core.save.Storage;
import orbfall.core.session.Launcher;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in Brawl: its arenas, guardians and offers. */
class CircuitTest {
    private record Stop(String arena, List<List<String>> waves, List<String> offer) {}

    private static Play start(int seed) {
        return new Play(new Launcher(Room.CONTENT, Storage.inMemory(), "save", () -> "run")
                .brawl(seed)
                .start());
    }

    static List<String> guardians() {
        return Room.CONTENT.rooms.stream()
                .filter(room -> room.startsWith("brawl-vs-"))
                .toList();
    }

    /** {@code dawdle} is how long the player runs about on arriving in each arena. */
    private static List<Stop> tour(int seed, int stops, int pick, int dawdle) {
        Play play = start(seed);
        List<Stop> tour = new ArrayList<>();
        while (tour.size() < stops) {
            play.hold(Play.EAST, dawdle);
            if (dawdle > 0 && tour.size() < 2) {
                loseLife(play);
            }
            List<List<String>> waves = new ArrayList<>();
            while (waves.size() < play.world().level.waveCount()) {
                waves.add(winWave(play).stream().map(foe -> foe.model.name()).toList());
            }
            tour.add(new Stop(play.world().level.id(), waves, awaitOffer(play)));
            play.session.choose(pick);
            takeExit(play);
        }
        return tour;
    }

    @Test
    void theSeedAloneDecidesTheArenasTheWavesAndTheOffers() {
        List<Stop> tour = tour(5, 6, 0, 0);

        assertThat(tour(5, 6, 2, 7)).isEqualTo(tour);
        assertThat(tour.stream().flatMap(stop -> stop.offer.stream()))
                .hasSize(18)
                .doesNotHaveDuplicates();
        assertThat(tour(8, 1, 0, 0).get(0))
                .matches(other -> other.arena.equals(tour.get(0).arena))
                .matches(other -> !other.waves.equals(tour.get(0).waves))
                .matches(other -> !other.offer.equals(tour.get(0).offer));
    }

    @Test
    void everyFifthWaveIsAGuardianAndAHeldBoonGivesWayToALife() {
        List<Stop> tour = tour(1, 2 * guardians().size(), 0, 0);

        assertThat(IntStream.range(0, guardians().size()).mapToObj(i -> tour.get(2 * i + 1).arena))
                .hasSameElementsAs(guardians());
        assertThat(tour.subList(0, 2)).extracting(stop -> stop.waves.size()).containsExactly(4, 1);
        assertThat(tour.get(6).offer)
                .containsExactly(tour.get(0).offer.get(1), tour.get(0).offer.get(2), "spare_life");
    }

    @Test
    void aLostLifeBringsBackOnlyThoseWhoStillStood() {
        Play play = start(0);
        Run run = play.world().run;
        winWave(play);
        List<Entity> wave = awaitWave(play);
        kill(play, wave.get(0));
        int score = play.idle(1).world().run.score;

        loseLife(play);

        assertThat(winWave(play)).hasSize(wave.size() - 1);
        assertThat(run.score - score)
                .isEqualTo(wave.stream().skip(1).mapToInt(foe -> foe.bounty).sum());
        assertThat(play.world().progress.wavesCleared).isEqualTo(2);
    }

    @Test
    void aGuardianKeepsItsWoundsAndOnceBeatenStaysSoWithItsBoonStillOwed() {
        Play play = Play.builtIn("brawl-vs-queen", 0);
        awaitWave(play);
        play.call("'call': 'damage', 'id': 'guardian', 'amount': 9, 'options': {'type': 'poison'}");
        int health = play.entity("guardian").vitals.health;

        loseLife(play);
        awaitWave(play);
        assertThat(play.entity("guardian").vitals.health)
                .isEqualTo(health)
                .isEqualTo(play.world().run.brawl.guardianFullHealth - 9);

        winWave(play);
        loseLife(play);
        assertThat(awaitOffer(play)).hasSize(3);
        assertThat(play.has("guardian")).isFalse();
    }

    @ParameterizedTest
    @MethodSource("guardians")
    void aGuardianIsNotDazedByWhatTheLastOneLeftBehind(String room) {
        Play play = Play.builtIn(room, 0).setFlag("guardian-dazed", true).setFlag("crab-furnace-fed", true);
        Entity guardian = play.entity(play.world().level.arena().guardian());
        String form = guardian.model.name();

        awaitWave(play);

        assertThat(guardian.model.name()).isEqualTo(form);
    }

    @ParameterizedTest
    @CsvSource({"15, 1, 1", "16, 1, 2", "11, 2, 2", "13, 4, 3"})
    void laterWavesHitHarderAndSoonerWithFriends(int wave, int players, int damage) {
        Play play = start(0);
        IntStream.range(1, players).forEach(play.session::join);
        play.world().run.brawlWaves = wave - 1;

        play.damage("player", 1, "'from': '" + awaitWave(play).get(0).id + "'");

        assertThat(play.damageTo("player")).containsExactly((double) damage);
    }

    @Test
    void aRestartGoesBackToTheFirstArenaWithNoBoon() {
        Play play = start(0);
        String first = play.world().level.id();
        IntStream.range(0, 4).forEach(wave -> winWave(play));
        awaitOffer(play);
        play.session.choose(0);
        takeExit(play);
        play.call("'call': 'set_flag', 'name': 'boon-stomp'");

        play.session.restartRoom();

        Run run = play.world().run;
        assertThat(play.world().level.id()).isEqualTo(first);
        assertThat(List.of(run.boons(), run.gifts, run.brawl.route)).allMatch(held -> held.isEmpty());
    }

    @ParameterizedTest
    @MethodSource("guardians")
    void aGuardianFallsToItsIdeaAndToNeitherStandingStillNorMashing(String room) {
        Play play = Play.builtIn(room, 0);

        assertThat(play.isFinishedBy(BotType.CLUMSY, 0)).isTrue();
        assertThat(play.world().run.boons()).hasSize(1);
        assertThat(BossTrial.phasesWonWithoutTheIdea(Play.builtIn(room, 0))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void botsGetPastAGuardianAndTheirReplayEndsOnTheirScore(int players) {
        Play play = start(players);
        IntStream.range(1, players).forEach(play.session::join);
        BotTeam bots = new BotTeam(new Bot(BotType.EXACT, 0));
        Run run = play.world().run;
        while (run.brawlWaves < 6) {
            assertThat(run.lives > 0 && run.tick < 30_000).as(run.room).isTrue();
            play.session.tick(bots.next(play.world()));
            play.session.events().clear();
        }

        Game game = new Game();
        game.playReplay(play.session.exportReplay());
        game.step(run.tick);

        assertThat(run.boons()).hasSize(2);
        assertThat(game.state().get("brawl"))
                .isEqualTo(Map.of(
                        "score",
                        (double) run.score,
                        "waves",
                        6.0,
                        "boons",
                        run.boons(),
                        "players",
                        (double) players,
                        "assisted",
                        false));
    }
}
