package orbfall.core.coop;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.JUMP;
import static orbfall.core.Play.USE;
import static orbfall.core.input.Input.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.model.Hold;
import orbfall.core.run.Adventure;
import orbfall.core.world.Player;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a room's exits, triggers, scripts and enemies make of several players. */
class SharedRoomTest {
    private static final String AREA = "'area': {'min': [14, 0, 0], 'max': [30, 9, 3]}";
    private static final String EXIT = "'exits': [{'to': 'boneyard', 'min': [12, 1, 0], 'max': [13, 3, 3]}]";

    private static Team withSecondInTrigger(String script) {
        Team team = new Team(Team.room().with("'triggers': [{" + AREA + ", 'do': [" + script + "]}]"), 1.5, 13);
        return team.hold(15, NONE, EAST);
    }

    private static Team withSecondInExit(Room room) {
        Team team = new Team(room.with(EXIT), 1.5, 11);
        team.holdUntil(() -> team.world().progress.exitAhead != null, NONE, EAST);
        return team;
    }

    @Test
    void oneInAnExitTakesEveryoneAfterACountOfThree() {
        Team team = withSecondInExit(Team.room());
        World first = team.world();
        assertThat(team.holdUntil(() -> first.progress.exit != null)).isEqualTo(RoomProgress.EXIT_COUNT);
        assertThat(team.play.cues(EventType.EXIT_COUNTED)).hasSize(3);
        assertThat(team.idle(40).world().level.id()).isEqualTo("boneyard");
        assertThat(team.entity(0).position().distance(team.entity(1).position()))
                .isBetween(0.6, 1.0);
    }

    @Test
    void theCountEndsWhenAllAreThereAndStopsWhenNobodyIs() {
        Team hurried = withSecondInExit(Team.room());
        assertThat(hurried.holdUntil(() -> hurried.world().progress.exit != null, EAST))
                .isLessThan(110);

        Team undecided = withSecondInExit(Team.room()).hold(40, NONE, Team.WEST).idle(300);
        assertThat(undecided.world().progress.finished).isFalse();
    }

    @Test
    void theFallenAreNotWaitedForAndGetUpInTheNextRoom() {
        Team team = new Team(Team.room().with(EXIT), 1.5, 11).knockOut(0);

        team.hold(15, NONE, EAST).idle(Adventure.CLOSING_TICKS);

        assertThat(team.world().level.id()).isEqualTo("boneyard");
        assertThat(team.hearts()).containsExactly(5, 5);
    }

    @Test
    void runningThroughAnExitIntoAHazardTakesTheExit() {
        Team team = withSecondInExit(Team.room().hazard("'type': 'water', 'min': [13.5, 0, 0], 'max': [20, 2, 3]"));

        assertThat(team.holdUntil(() -> team.world().progress.exit != null, NONE, EAST))
                .isLessThan(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@player", "player"})
    void aScriptsPlayerIsTheOneWhoSetItOff(String target) {
        assertThat(withSecondInTrigger("{'damage': 2, 'target': '" + target + "'}")
                        .hearts())
                .containsExactly(5, 3);
    }

    @Test
    void aSceneGathersEveryoneAndTheyGoWhereItMovesThePlayer() {
        Team team = withSecondInTrigger(
                "{'scene': [{'wait': 60}, {'move': '@player', 'to': [36, 1, 1.5], 'ticks': 50}, {'wait': 90}]}");

        assertThat(team.hold(50, EAST, EAST).x(0)).isBetween(13.0, 15.0);
        team.holdUntil(() -> !team.world().staging.isScene);

        assertThat(List.of(team.x(0), team.x(1))).allMatch(x -> x > 35);
        assertThat(team.world().players).allMatch(Player::isUp);
    }

    @Test
    void anyoneTurnsThePageAndOneWhoKeepsJumpingCannotPutALineOff() {
        Team team = new Team(Team.room().with("'triggers': [{" + AREA + ", 'do': [{'talk': 'Hello'}]}]"), 1.5, 13);
        team.hold(5, JUMP).hold(15, JUMP, EAST);
        assertThat(team.world().dialogue.lines).hasSize(1);
        assertThat(team.world().hold()).isNull();

        for (int tick = 0; tick < 90; tick++) {
            team.entity(0).body.place(new Vector3d(1.5, 3, 1.5));
            team.idle(1);
        }
        assertThat(team.world().hold()).isEqualTo(Hold.DIALOGUE);

        assertThat(team.idle(20).tap(NONE, USE).world().hold()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 7", "3, 9", "4, 11"})
    void aWaveGathersThePlayersAndItsRankAndFileGrow(int players, int enemies) {
        String sentry = "{'model': 'sentry', 'at': [30, 1, 1.5]}, ";
        Room room = Team.room()
                .with("'waves': [{" + AREA + ", 'entities': [" + sentry.repeat(4)
                        + "{'id': 'chief', 'model': 'sentry', 'at': [32, 1, 1.5]}]}]");
        Team team = new Team(room, Arrays.copyOf(new double[] {15, 2, 3, 4}, players));

        team.holdUntil(() -> team.world().progress.wave != null);

        assertThat(team.world().progress.wave).hasSize(enemies);
        assertThat(team.idle(60).world().players).allMatch(player -> team.x(player.seat) > 14);
    }

    @Test
    void anEnemyGoesForTheNearestWhoIsUp() {
        Room room = Team.room().entity("guard", "sentry", 13, 1, 1.5, "'sight': 99");

        assertThat(new Team(room, 1.5, 18).idle(200).hearts()).startsWith(5).isNotEqualTo(List.of(5, 5));
        assertThat(new Team(room, 1.5, 18).knockOut(1).idle(500).hearts().get(0))
                .isLessThan(5);
    }

    @Test
    void aCrowdSharesItselfOut() {
        Room room = Room.flat(20, 8).sturdy();
        for (int i = 0; i < 6; i++) {
            room.entity("guard" + i, "sentry", 8, 1, 1.5 + i, "'sight': 99");
        }

        Team team = new Team(room, 5, 14).idle(600);

        assertThat(team.hearts()).allMatch(hearts -> hearts < 997);
    }

    @Test
    void aHomingShotFindsTheNearestPlayer() {
        Room room = Team.room().model("dart", """
                        'mode': 'projectile', 'lifetime': 300, 'damage': 1,
                        'animations': {'idle': {'loop': true, 'script': [{'call': 'homing'}]}}""");
        Team team = new Team(room, 1.5, 16);

        team.play.call("'call': 'spawn', 'model': 'dart', 'at': [12, 1.3, 0.5], 'options': {'velocity': [0, 0, 0.03]}");

        assertThat(team.idle(300).hearts()).containsExactly(5, 4);
    }

    @Test
    void anOrbIsInTheRoomWhileAnyoneIsNear() {
        Room room = Team.room().entity("prize", "orb", 22, 1, 1.5, "'despawnDistance': 8");

        assertThat(new Team(room, 1.5, 10).idle(5).play.has("prize")).isFalse();
        assertThat(new Team(room, 1.5, 16).idle(5).play.has("prize")).isTrue();
    }
}
