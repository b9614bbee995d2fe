package orbfall.core.coop;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.STRIKE;
import static orbfall.core.Play.USE;
import static orbfall.core.input.Input.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Room;
import orbfall.core.world.Player;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that were written for one player, and meet several. */
class SharedScriptsTest {
    private static final String WEST_AREA = "'area': {'min': [4, 0, 0], 'max': [8, 9, 3]}";
    private static final String EAST_AREA = "'area': {'min': [12, 0, 0], 'max': [16, 9, 3]}";
    private static final String HURT = "{'damage': 1, 'target': '@player'}";

    private static Room withTriggers(String... triggers) {
        return Team.room().with("'triggers': [{" + String.join("}, {", triggers) + "}]");
    }

    @Test
    void aRepeatingTriggerRunsForEachWhoEntersThoughAFriendStaysInIt() {
        Team team = new Team(withTriggers(WEST_AREA + ", 'repeat': true, 'do': [" + HURT + "]"), 3, 6);
        assertThat(team.hearts()).containsExactly(5, 4);

        assertThat(team.hold(15, EAST).idle(200).hearts()).containsExactly(4, 4);
    }

    @Test
    void aTriggerThatDoesNotRepeatRunsOnceForAll() {
        Team team = new Team(withTriggers(WEST_AREA + ", 'do': [{'signal': 'ran'}]"), 5, 7);

        assertThat(team.idle(9).play.signals()).containsExactly("ran");
    }

    @Test
    void twoTrapsAtOnceEachCatchTheOneWhoSprangItEvenAfterAWait() {
        Room room = withTriggers(
                WEST_AREA + ", 'do': [{'wait': 20}, " + HURT + "]",
                EAST_AREA + ", 'do': [{'wait': 20}, {'damage': 2, 'target': '@player'}]");

        assertThat(new Team(room, 6, 14).idle(30).hearts()).containsExactly(4, 3);
    }

    @Test
    void aTriggerOnAPickupsFlagMeansTheOneWhoPickedItUp() {
        Room room = withTriggers("'flag': 'cursed', 'do': [" + HURT + "]")
                .entity("idol", "coin", 12, 1, 1.5, "'onPickup': [{'setFlag': 'cursed'}]");

        assertThat(new Team(room, 3, 10).hold(40, NONE, EAST).hearts()).containsExactly(5, 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'waves': [{" + EAST_AREA + ", 'entities': [{'model': 'dummy', 'at': [30, 1, 1.5]}]}]",
                "'triggers': [{" + EAST_AREA + ", 'do': [{'scene': [{'wait': 60}]}]}]"
            })
    void oneWhomTheRoomGathersKeepsWhatTheyCarry(String gathering) {
        Room room = Team.room().with(gathering).entity("key", "pot", 4, 1, 1.5);
        Team team = new Team(room, 3, 10).tap(USE).hold(30, NONE, EAST).idle(90);

        assertThat(team.x(0)).isGreaterThan(11);
        assertThat(team.entity(0).links.held).isSameAs(team.play.entity("key"));
    }

    @Test
    void aConditionOnWhereThePlayerIsHoldsOfAnyoneWhoIsUp() {
        String watch =
                "{'if': {'of': '@player', 'in': {'min': [12, 0, 0], 'max': [16, 9, 3]}}, 'then': [{'signal': 'seen'}]}";
        Room room = Team.room().entity("eye", "pot", 1, 1, 0.5, "'health': 99, 'onHit': [" + watch + "]");

        assertThat(new Team(room, 3, 14).play.damage("eye", 1).signals()).containsExactly("seen");
        assertThat(new Team(room, 3, 14).knockOut(1).play.damage("eye", 1).signals())
                .isEmpty();
    }

    @Test
    void allChangeFormTogetherSoThatNobodyIsLeftInOne() {
        Room room = withTriggers(
                        WEST_AREA + ", 'do': [{'become': 'giant', 'target': '@player'}]",
                        EAST_AREA + ", 'do': [{'become': 'wick', 'target': 'player'}]")
                .model("giant", "'extends': 'wick', 'scale': 2");
        Team team = new Team(room, 6, 10);
        assertThat(team.play.all("giant")).hasSize(2);

        assertThat(team.hold(30, NONE, EAST).play.all("giant")).isEmpty();
    }

    @Test
    void allActAScene() {
        String act = "{'face': [0, 1, 1.5], 'target': '@player'}, {'play': 'cast', 'target': '@player'}";
        Room room = withTriggers(EAST_AREA + ", 'do': [{'scene': [{'wait': 90}, " + act + ", {'wait': 30}]}]");
        Team team = new Team(room, 3, 14);

        team.holdUntil(() -> team.entity(1).isPlaying("cast"));

        assertThat(team.entity(0).isPlaying("cast")).isTrue();
        assertThat(team.entity(0).body.facing.x).isNegative();
    }

    @Test
    void aBossThatFlingsThePlayerAwayLeavesNoFriendOnTheGroundThatGoes() {
        String fling = "{'move': '@player', 'to': [2, 1, 1.5], 'ticks': 30, 'arc': 2}, {'wait': 20}, "
                + "{'addHazard': {'type': 'spikes', 'min': [8, 1, 0], 'max': [16, 2, 3]}}";
        Room room = Team.room().entity("boss", "pot", 14, 1, 1.5, "'health': 99, 'onHit': [" + fling + "]");

        Team team = new Team(room, 10, 13).tap(NONE, STRIKE).idle(150);

        assertThat(team.play.events("hazard")).noneMatch(event -> Player.IDS.contains(event.get("entity")));
        assertThat(List.of(team.x(0), team.x(1))).allMatch(x -> x < 4);
    }

    @Test
    void inASceneBubblesWaitSideBySideOverAPlatform() {
        Room room = withTriggers("'flag': 'go', 'do': [{'scene': [{'wait': 120}]}]")
                .entity("raft", "platform", 10, 2.5, 1.5, "'path': []");
        Team team = new Team(room, 3, 5, 7);
        team.entity(0).body.place(new Vector3d(10, 3.5, 1.5));
        team.idle(30).play.setFlag("go", true);

        assertThat(team.idle(110).player(1).isFloating()).isTrue();
        assertThat(team.x(2) - team.x(1)).isGreaterThan(1);
        assertThat(team.idle(60).player(1).isUp()).isTrue();
    }
}
