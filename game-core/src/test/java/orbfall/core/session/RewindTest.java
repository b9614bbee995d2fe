package orbfall.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.RandomParty;
import orbfall.core.Room;
import orbfall.core.math.Rng;
import orbfall.core.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewindTest {
    private final Game game = new Game();

    RewindTest() {
        game.load(Room.flat(16, 3)
                .with("'triggers': [{'flag': 'call', 'do': [{'call': 'host'}, {'wait': 20}, {'call': 'host'}]}]")
                .with("'exits': [{'min': [14, 0, 0], 'max': [16, 3, 3], 'to': 'lighthouse'}]")
                .text());
    }

    @ParameterizedTest
    @CsvSource({"boneyard, false", "frost-ford, true", "lamp-room, false", "lamp-room, true"})
    void itLandsOnTheStateThatATickHadThroughJoinsAndLeaves(String room, boolean isAssisted) {
        Session session = Play.builtIn(room, 2).session;
        session.assist(false, false, isAssisted);
        Rng random = new Rng(room.hashCode());
        List<String> hashes = new ArrayList<>();
        int ticksGone = 0;
        for (int round = 0; round < 12; round++) {
            RandomParty party = new RandomParty(round);
            for (int ticks = random.below(200); ticks > 0; ticks--) {
                // A tick's last moment is after the joins and leaves that follow it.
                party.seat(session, hashes.size());
                hashes.add(session.world().hash());
                party.play(session, hashes.size() - 1);
            }
            int went = session.rewind(1 + random.below(150));
            if (went > 0) {
                assertThat(session.world().hash()).isEqualTo(hashes.get(hashes.size() - went));
                hashes.subList(hashes.size() - went, hashes.size()).clear();
            }
            ticksGone += went;
        }

        Game watcher = new Game();
        watcher.playReplay(session.exportReplay());
        watcher.step(hashes.size());
        assertThat(watcher.state()).containsEntry("hash", session.world().hash());
        assertThat(ticksGone).isGreaterThan(400);
    }

    @Test
    void itGoesTenSecondsAtMostAndNeverPastTheRoomsStart() {
        game.step(20_000);
        String replay = game.exportReplay();
        game.step(600, Play.JUMP);
        assertThat(List.of(game.rewind(0), game.rewind(100), game.rewind(9999), game.rewind(1)))
                .containsExactly(0, 100, 500, 0);
        assertThat(game.exportReplay()).isEqualTo(replay);

        while (!game.state().get("room").equals("lighthouse")) {
            game.step(1, Play.EAST);
        }
        game.step(7);
        assertThat(game.rewind(600)).isEqualTo(7);
        assertThat(game.state()).containsEntry("room", "lighthouse");

        game.step(9);
        game.restart();
        game.step(3);
        assertThat(game.rewind(600)).isEqualTo(3);
    }

    @Test
    void aHostsScriptIsNotRunAgainAndNoEventComesTwice() {
        List<String> made = new ArrayList<>();
        game.defineScript("host", context -> {
            made.add(game.spawn("pot", new double[] {5 + made.size(), 1, 1.5}));
            throw new IllegalStateException("after its call");
        });
        game.setFlag("call", true);
        game.step(10);
        Map<String, Object> betweenTheTwo = game.state();
        game.step(30);
        Map<String, Object> afterBoth = game.state();
        game.step(5);
        game.spawn("pot", new double[] {9, 1, 1.5});

        game.rewind(5);
        assertThat(game.state()).isEqualTo(afterBoth);
        assertThat(game.step(0)).isEmpty();
        game.rewind(30);
        assertThat(game.state()).isEqualTo(betweenTheTwo);
        assertThat(made).hasSize(2);

        game.step(30);
        Map<String, Object> otherwise = game.state();
        game.step(1);
        game.rewind(1);
        assertThat(made).hasSize(3);
        assertThat(game.state()).isEqualTo(otherwise).isNotEqualTo(afterBoth);
    }

    @Test
    void aSnapshotBringsItsPastWithItAndOutlastsARewind() {
        game.step(30, Play.EAST);
        Map<String, Object> early = game.state();
        game.step(30, Play.JUMP);
        GameSnapshot snapshot = game.snapshot();
        String replay = game.exportReplay();
        game.rewind(50);
        game.step(400, Play.EAST);

        game.restore(snapshot);
        assertThat(game.exportReplay()).isEqualTo(replay);
        assertThat(game.rewind(30)).isEqualTo(30);
        assertThat(game.state()).isEqualTo(early);
    }

    @Test
    void aReplayThatIsPlayingGoesOnFromThere() {
        game.step(20, Play.EAST);
        game.setFlag("seen", true);
        game.step(20, Play.JUMP);
        Map<String, Object> end = game.state();

        game.playReplay(game.exportReplay());
        game.step(30);
        game.rewind(25);
        game.step(35);

        assertThat(game.state()).isEqualTo(end);
    }

    @Test
    void theAssistUndoesALostLifeAndIsMarkedInTheReplay() {
        Play play = Room.flat(9, 3).play();
        play.session.assist(false, false, true);
        String alive = play.idle(50).world().hash();
        World first = play.idle(1).damage("player", 99).world();
        int ticks = 1 + play.idleUntil(() -> play.world() != first) + 30;
        assertThat(play.idle(30).world().run.lives).isEqualTo(2);

        assertThat(play.session.rewind(ticks)).isEqualTo(ticks);

        assertThat(play.world().hash()).isEqualTo(alive);
        assertThat(play.session.exportReplay()).containsPattern("\"rewind\": ?true");
    }

    @Test
    void whatIsOutOfReachIsLetGo() {
        Play play = Room.flat(9, 3).play();
        play.session.assist(false, false, true);
        play.call("'call': 'spawn', 'model': 'pot', 'at': [5, 1, 1], 'options': {'id': 'pot'}");
        WeakReference<Object> start = new WeakReference<>(play.entity("pot").start);
        play.idle(100).call("'call': 'kill', 'id': 'pot'").idle(500);
        System.gc();
        assertThat(start.get()).isNotNull();

        play.idle(200);
        System.gc();
        assertThat(start.get()).isNull();
    }

    @Test
    void whatIsRefusedChangesNothing() {
        game.defineScript("host", context -> game.rewind(1));
        game.setFlag("call", true);
        assertThat(game.step(5)).anyMatch(event -> event.toString().contains("A script cannot rewind"));
        assertThatThrownBy(() -> game.rewind(-1)).hasMessageContaining("0 or more");
        assertThat(game.state()).containsEntry("tick", 5.0);

        game.brawl();
        game.step(5);
        assertThatThrownBy(() -> game.rewind(1)).hasMessageContaining("A Brawl cannot be rewound");
        assertThat(game.state()).containsEntry("tick", 5.0);
    }
}
