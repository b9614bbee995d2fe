package orbfall.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import orbfall.core.Play;
import orbfall.core.RandomParty;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.level.Realm;
import orbfall.core.math.Rng;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two games, each with two of the four seats, are given each other's inputs 0 to 8 ticks late. */
class RollbackSeamTest {
    private static final int TICKS = 600;
    private static final int LATEST = 8;

    /** One side of the wire. */
    private static final class Peer {
        final Session session;
        final Rollback rollback;
        final List<String> told = new ArrayList<>();
        int ticksReceived;
        int ticksGuessedWrong;

        Peer(Session session) {
            this.session = session;
            rollback = new Rollback(session, Player.MOST);
        }
    }

    @ParameterizedTest
    @CsvSource({"boneyard, hit", "frost-ford, hazard", "brawl-meadow, hit"})
    void theyEndInTheSameHashWithEachEventToldOnce(String room, String typicalEvent) {
        assertThat(assertAgree(() -> Play.builtIn(room, 3).session))
                .anyMatch(event -> event.contains("\"leave\""))
                .anyMatch(event -> event.contains("\"" + typicalEvent + "\""));
    }

    @Test
    void aHostsScriptRunsOnceInEach() {
        String level = Room.flat(30, 9)
                .entity("bell", "pot", 20, 1, 8, "'onInit': [{'wait': 50}, {'call': 'ring'}]")
                .entity("guard", "sentry", 9, 1, 4)
                .text();
        List<Session> rung = new ArrayList<>();

        assertAgree(() -> {
            HostScripts scripts = new HostScripts();
            Session session = SessionFactory.ofLevel(level, "test", 0, Realm.MAIN, Room.CONTENT, scripts);
            scripts.define("ring", context -> {
                rung.add(session);
                session.call(Json.object().put("call", "kill").put("id", "bell"));
            });
            return session.start();
        });

        assertThat(rung).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void aSoundComesAtOnceOrWhenItIsLearntOfAndNeverAgain() {
        Session session = Room.flat(20, 5).play().session;
        session.join();
        Rollback rollback = new Rollback(session, 2);
        List<String> jumps = new ArrayList<>();
        for (int tick = 0; tick < 60; tick++) {
            rollback.give(0, tick, tick == 22 ? Play.JUMP : Input.NONE);
            if (tick >= LATEST) {
                // Each change of the stick proves a guess wrong.
                rollback.give(1, tick - LATEST, new Input(tick % 2, 0, tick - LATEST == 20 ? Play.JUMP.buttons() : 0));
            }
            rollback.advance();
            Events cues = rollback.cues();
            for (int i = 0; i < cues.size(); i++) {
                if (cues.get(i).type == EventType.JUMPED) {
                    jumps.add(cues.get(i).entity + " at " + tick);
                }
            }
        }

        assertThat(jumps).containsExactly("player at 22", "player2 at 28");
    }

    @Test
    void itWaitsForASeatThatIsTooFarBehindAndRefusesInputOutOfOrder() {
        Rollback rollback = new Rollback(Room.flat(9, 3).play().session, 2);
        for (int tick = 0; tick < 20; tick++) {
            rollback.give(0, tick, Input.NONE);
            assertThat(rollback.advance()).isEqualTo(tick < Rollback.MOST_AHEAD);
        }

        assertThatThrownBy(() -> rollback.give(1, 1, Input.NONE)).hasMessageContaining("must give tick 0 next");
        assertThatThrownBy(() -> rollback.give(2, 0, Input.NONE)).hasMessageContaining("from 0 to 1");
        rollback.give(1, 0, null);
        assertThat(rollback.advance()).isTrue();
    }

    /** Holds both to a game that had every input on time, and returns its events. */
    private static List<String> assertAgree(Supplier<Session> start) {
        RandomParty party = new RandomParty(7);
        Session steady = start.get();
        List<String> events = new ArrayList<>();
        List<Peer> peers = List.of(new Peer(start.get()), new Peer(start.get()));
        Rng lateness = new Rng(1);
        for (int tick = 0; tick < TICKS; tick++) {
            party.play(steady, tick);
            collect(steady, events);
            String hash = steady.world().hash();
            for (int side = 0; side < 2; side++) {
                Peer peer = peers.get(side);
                give(peer, party, side, tick);
                int arrived = tick == TICKS - 1 ? tick : tick - lateness.below(LATEST + 1);
                while (peer.ticksReceived <= arrived) {
                    give(peer, party, 1 - side, peer.ticksReceived++);
                }
                assertThat(peer.rollback.advance()).isTrue();
                collect(peer.session, peer.told);
                boolean isRight = peer.rollback.world().hash().equals(hash);
                peer.ticksGuessedWrong += isRight ? 0 : 1;
                boolean hasJustRunAScript =
                        tick < 60 && !steady.world().run.hostScripts.isEmpty();
                assertThat(isRight || arrived < tick || hasJustRunAScript)
                        .as("tick %d, with every input in", tick)
                        .isTrue();
            }
        }
        for (Peer peer : peers) {
            peer.rollback.catchUp();
            collect(peer.session, peer.told);
            assertThat(peer.ticksGuessedWrong).isGreaterThan(TICKS / 10);
            assertThat(peer.rollback.world().hash()).isEqualTo(steady.world().hash());
            assertThat(peer.told).isEqualTo(events);
            assertThat(peer.session.exportReplay()).isEqualTo(steady.exportReplay());
        }
        return events;
    }

    private static void give(Peer peer, RandomParty party, int side, int tick) {
        for (int seat = side; seat < Player.MOST; seat += 2) {
            peer.rollback.give(seat, tick, party.input(seat, tick));
        }
    }

    private static void collect(Session session, List<String> told) {
        session.events().forEachPublic(event -> told.add(event.toString()));
        session.events().clear();
    }
}
