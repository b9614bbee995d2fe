package orbfall.core.coop;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.JUMP;
import static orbfall.core.Play.USE;
import static orbfall.core.input.Input.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import orbfall.core.Game;
import orbfall.core.Room;
import orbfall.core.session.GameSnapshot;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.junit.jupiter.api.Test;

/** Joining and leaving, and how hosts and replays see several players. */
class RosterTest {
    @SuppressWarnings("unchecked") // The state's documented shape.
    private static List<Object> ids(Game game) {
        return ((List<Map<String, Object>>) game.state().get("players"))
                .stream().map(player -> player.get("id")).toList();
    }

    @Test
    void joinTakesTheLowestFreeSeatUntilAllAreTaken() {
        Game game = new Game();

        assertThat(Arrays.asList(game.join(), game.join(), game.join(), game.join()))
                .containsExactly("player2", "player3", "player4", null);
        game.leave("player3");
        game.leave("player");

        assertThat(ids(game)).containsExactly("player2", "player4");
        assertThat(game.state().get("player")).isEqualTo(((List<?>) game.state().get("players")).get(0));
        assertThat(game.step(0))
                .filteredOn(event -> event.get("type").equals("leave"))
                .extracting(event -> event.get("player"))
                .containsExactly("player3", "player");
        assertThat(game.join()).isEqualTo("player");
    }

    @Test
    void wrongArgumentsAreNamedAndChangeNothing() {
        Game game = new Game();
        String before = game.exportReplay();

        assertThatThrownBy(() -> game.leave("player")).hasMessageContaining("the last player cannot leave");
        assertThatThrownBy(() -> game.leave("player2")).hasMessageContaining("\"player2\" is not playing");
        assertThatThrownBy(() -> game.leave("plyer2")).hasMessageContainingAll("plyer2", "player3");
        assertThatThrownBy(() -> game.step(1, List.of(EAST, EAST))).hasMessageContaining("one for each player");

        assertThat(game.exportReplay()).isEqualTo(before);
    }

    @Test
    void playersStayThroughALoadAndARestart() {
        Game game = new Game();
        game.join();
        game.join();
        game.leave("player");

        game.load(Team.room().text());
        game.restart();

        assertThat(ids(game)).containsExactly("player2", "player3");
    }

    @Test
    void aReplayHasEveryPlayerAndWhoJoinedWhen() {
        Game game = new Game();
        game.step(20, EAST);
        game.join();
        game.step(60, List.of(JUMP, EAST));
        game.join();
        game.leave("player");
        game.step(50, List.of(NONE, EAST));
        game.step(9, List.of(EAST, NONE));

        Game viewer = new Game();
        viewer.join();
        assertThat(viewer.playReplay(game.exportReplay())).isEmpty();
        assertThat(ids(viewer)).containsExactly("player");
        viewer.step(139);

        assertThat(viewer.state()).isEqualTo(game.state());
        assertThat(viewer.exportReplay()).isEqualTo(game.exportReplay());
    }

    @Test
    void aSnapshotBringsBackWhoWasPlaying() {
        Game game = new Game();
        game.join();
        game.step(30, List.of(EAST, JUMP));
        game.step(5, List.of(EAST, NONE));
        GameSnapshot snapshot = game.snapshot();
        String replay = game.exportReplay();

        game.step(5, List.of(NONE, EAST));
        game.leave("player");
        game.join();
        game.join();
        game.restore(snapshot);

        assertThat(ids(game)).containsExactly("player", "player2");
        assertThat(game.exportReplay()).isEqualTo(replay);
    }

    @Test
    void eachFollowsTheirOwnInput() {
        Team team = new Team(Team.room(), 1.5, 10).hold(15, JUMP, EAST);

        assertThat(team.x(0)).isEqualTo(1.5);
        assertThat(team.entity(0).position().y()).isGreaterThan(2);
        assertThat(team.x(1)).isGreaterThan(11);
        assertThat(team.entity(1).position().y()).isEqualTo(1);
    }

    @Test
    void aNewcomerFloatsDownBesideAFriend() {
        Team team = new Team(Team.room(), 12);

        team.play.session.join();

        assertThat(team.player(1).isFloating()).isTrue();
        assertThat(team.holdUntil(() -> team.player(1).isUp())).isLessThan(45);
        assertThat(team.entity(1).position().distance(team.entity(0).position()))
                .isBetween(0.6, 1.0);
    }

    @Test
    void leavingAndJoiningAgainHealsNobody() {
        Team team = new Team(Team.room(), 1.5, 5, 9);
        team.play.damage("player2", 3);
        team.knockOut(2);

        team.play.session.seat(List.of(0));
        team.play.session.seat(List.of(0, 1, 2, 3));

        assertThat(team.hearts()).containsExactly(5, 2, 0, 5);
    }

    @Test
    void joiningOrLeavingDoesNotSaveALifeThatIsBeingLost() {
        for (int ticksBeforeJoining : List.of(1, 30, 60, 75)) {
            Team team = new Team(Team.room(), 5);
            World first = team.world();
            team.play.damage("player", 99).idle(ticksBeforeJoining);

            team.play.session.seat(List.of(1));
            team.holdUntil(() -> !team.world().equals(first));

            assertThat(team.world().run.lives).isEqualTo(Run.FULL_LIVES - 1);
            assertThat(team.hearts()).containsExactly(5);
        }
    }

    @Test
    void whenTheLastOneStandingLeavesAFallenFriendGetsUp() {
        Team team = new Team(Team.room(), 1.5, 9).knockOut(1);

        team.play.session.leave("player");

        assertThat(team.idle(200).hearts()).containsExactly(1);
        assertThat(team.world().run.lives).isEqualTo(Run.FULL_LIVES);
    }

    @Test
    void aLeaverPutsDownWhatTheyCarryAndTheFollowersFindAnotherLeader() {
        Room room = Team.room().entity("pot", "pot", 2.3, 1, 1.5).with("'player': {'followers': ['rime']}");
        Team team = new Team(room, 1.5, 12).tap(USE);
        assertThat(team.play.entity("pot").isLoose()).isFalse();

        team.play.session.leave("player");
        team.idle(200);

        assertThat(team.play.entity("pot").body.grounded).isTrue();
        assertThat(team.play.all("rime").get(0).position().x()).isGreaterThan(9);
    }

    @Test
    void aLevelMayUseASeatsIdForSomethingElse() {
        Team team = new Team(Team.room().entity("player2", "pot", 20, 1, 1.5), 1.5, 5);

        team.play.session.restartRoom();
        team.hold(20, NONE, EAST).play.session.leave("player2");

        assertThat(team.play.entity("player2").model.name()).isEqualTo("pot");
        assertThat(team.world().players.size()).isOne();
    }
}
