package orbfall.core.coop;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.JUMP;
import static orbfall.core.Play.SHIELD;
import static orbfall.core.Play.USE;
import static orbfall.core.input.Input.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.model.Hold;
import orbfall.core.world.Player;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Falls, hazards and being left behind. */
class FloatingTest {
    private static final String SPIKES = "'type': 'spikes', 'min': [12, 1, 0], 'max': [13, 2, 3], 'damage': 1";

    @Test
    void aFallStopsOnlyTheOneWhoFell() {
        Team team = new Team(Team.room().hazard(SPIKES), 1.5, 11);
        team.holdUntil(team.player(1)::isRespawning, NONE, EAST);

        team.holdUntil(
                () -> {
                    assertThat(team.world().hold()).isNull();
                    return team.player(1).isFloating();
                },
                EAST);

        assertThat(team.x(0)).isGreaterThan(5);
        assertThat(team.holdUntil(team.player(1)::isUp)).isLessThan(60);
        assertThat(team.x(1)).isCloseTo(team.x(0), within(0.6));
        assertThat(team.hearts()).containsExactly(5, 4);
    }

    @Test
    void theLastOneUpRespawnsAsOnePlayerDoesAndTheOthersLandThere() {
        Team team = new Team(Team.room().hazard(SPIKES), 10.5, 11.5);

        team.holdUntil(team.player(0)::isRespawning, EAST, EAST);

        assertThat(team.world().hold()).isEqualTo(Hold.MINIPAUSE);
        team.idle(200);
        assertThat(List.of(team.x(0), team.x(1))).allMatch(x -> x > 10 && x < 12);
        assertThat(team.world().players).allMatch(Player::isUp);
        assertThat(team.hearts()).containsExactly(4, 4);
        assertThat(team.play.events("respawn"))
                .extracting(event -> event.get("entity"))
                .containsExactly("player");
    }

    @Test
    void aFallSendsNothingHomeThatAFriendIsUsing() {
        Room room = Team.room()
                .entity("held", "pot", 2.3, 1, 1.5)
                .entity("strayed", "pot", 8, 1, 0.5)
                .hazard(SPIKES + ", 'respawnEntities': ['held', 'strayed']");
        Team team = new Team(room, 1.5, 11).tap(USE);
        team.play.entity("strayed").body.place(new Vector3d(20, 1, 0.5));

        team.holdUntil(team.player(1)::isFloating, NONE, EAST);

        assertThat(team.play.entity("held").isLoose()).isFalse();
        assertThat(team.play.entity("strayed").position().x()).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void whoeverIsLeftBehindFloatsToTheOneWhoGoesOn(int runner) {
        Team team = new Team(Team.room(), runner == 0 ? 3 : 1.5, runner == 0 ? 1.5 : 3);
        Player idler = team.player(1 - runner);
        Input[] inputs = {runner == 0 ? EAST : NONE, runner == 1 ? EAST : NONE};

        team.holdUntil(idler::isFloating, inputs);
        assertThat(team.x(runner) - team.x(idler.seat)).isLessThanOrEqualTo(Player.SPREAD.x());
        team.holdUntil(idler::isUp, inputs);

        assertThat(team.x(idler.seat)).isGreaterThan(19);
    }

    @Test
    void oneWhoFidgetsAtTheBackDoesNotDragTheLeaderBack() {
        Team team = new Team(Team.room(), 3, 5);
        team.holdUntil(() -> team.x(1) - team.x(0) > Player.SPREAD.x() - 0.8, NONE, EAST);

        team.holdUntil(() -> team.world().players.any(Player::isFloating), Team.WEST);

        assertThat(team.player(1).isUp()).isTrue();
    }

    @Test
    void oneWhoLandsOnAFriendInMidJumpCannotJumpAgainFromThere() {
        Team team = new Team(Team.room(), 1.5, 4);
        team.holdUntil(team.player(1)::isFloating, NONE, USE);
        team.idle(10).holdUntil(team.player(1)::isUp, JUMP, JUMP);
        assertThat(team.entity(1).position().y()).isGreaterThan(2);

        team.hold(1, JUMP).hold(12, JUMP, JUMP);

        assertThat(team.entity(1).position().y()).isLessThan(2);
    }

    @Test
    void oneWhoDropsOutOfSightFloatsBackUp() {
        Team team = new Team(Room.strip("2222...."), 1.5, 3);

        team.holdUntil(team.player(1)::isFloating, NONE, EAST);

        assertThat(team.player(0).isUp()).isTrue();
        team.holdUntil(team.player(1)::isUp);
        assertThat(team.entity(1).position().y()).isEqualTo(1);
    }

    @Test
    void holdingUseFloatsAPlayerPastAGate() {
        Team team = new Team(Team.room().entity("gate", "gate", 5, 1, 1.5, "'size': [0.5, 3, 3]"), 8, 3);

        assertThat(team.holdUntil(team.player(1)::isFloating, NONE, USE)).isEqualTo(60);
        team.holdUntil(team.player(1)::isUp, NONE, USE);

        assertThat(team.x(1)).isGreaterThan(7);
        assertThat(team.hold(100, NONE, USE).play.cues(EventType.FLOATED)).hasSize(1);
    }

    @Test
    void aBubbleWaitsOverAFriendOnThornsUntilItIsPopped() {
        Room room = Team.room().withTools().hazard("'type': 'walkable_spike', 'min': [6, 1, 0], 'max': [20, 2, 3]");
        Team team = new Team(room, 5, 1.5).hold(90, EAST.with(Button.SHIELD), USE);

        team.hold(200, SHIELD);
        assertThat(team.player(1).isFloating()).isTrue();
        team.hold(20, SHIELD, JUMP).hold(60, SHIELD);

        // One shield flattens the thorns for everyone.
        assertThat(team.player(1).isUp()).isTrue();
        assertThat(team.x(1)).isGreaterThan(7);
        assertThat(team.play.saw("hazard")).isFalse();
    }

    @Test
    void aBubbleTouchesNothingOnItsWay() {
        Room room = Team.room()
                .entity("apple", "apple", 6, 1, 1.5)
                .hazard(SPIKES)
                .with("'triggers': [{'area': {'min': [8, 0, 0], 'max': [9, 9, 3]}, 'do': [{'setFlag': 'met'}]}]");
        Team team = new Team(room, 16, 1.5).hold(61, NONE, USE).idle(100);

        assertThat(team.x(1)).isGreaterThan(15);
        assertThat(team.play.has("apple")).isTrue();
        assertThat(team.world().run.flags).isEmpty();
        assertThat(team.hearts()).containsExactly(5, 5);
    }
}
