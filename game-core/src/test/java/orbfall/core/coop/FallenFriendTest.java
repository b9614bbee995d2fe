package orbfall.core.coop;

import static orbfall.core.Play.BOOMERANG;
import static orbfall.core.Play.EAST;
import static orbfall.core.Play.JUMP;
import static orbfall.core.Play.STRIKE;
import static orbfall.core.Play.USE;
import static orbfall.core.input.Input.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Room;
import orbfall.core.input.Button;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hearts, lives, and what players can do to each other. */
class FallenFriendTest {
    @Test
    void anAppleHealsTheOneWhoTakesIt() {
        Team team = new Team(Team.room().entity("apple", "apple", 12, 1, 1.5), 1.5, 10);
        team.play.damage("player", 4).damage("player2", 4);

        assertThat(team.hold(30, NONE, EAST).hearts()).containsExactly(1, 3);
    }

    @Test
    void aFallenFriendLiesUntilSomeoneStandsByThem() {
        Team team = new Team(Team.room(), 1.5, 6).knockOut(1).idle(600);
        assertThat(team.hearts()).containsExactly(5, 0);

        team.holdUntil(() -> team.player(1).reviveTicks > 0, EAST);

        assertThat(team.holdUntil(() -> !team.player(1).isDown())).isEqualTo(Player.REVIVE_TICKS - 1);
        assertThat(team.hearts()).containsExactly(5, 3);
        assertThat(team.world().run.lives).isEqualTo(Run.FULL_LIVES);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 200})
    void oneLifeIsLostWhenAllAreDown(int ticksApart) {
        Team team = new Team(Team.room(), 1.5, 5, 9, 13);
        World first = team.world();

        for (String id : Player.IDS) {
            assertThat(team.world().run.lives).isEqualTo(Run.FULL_LIVES);
            team.idle(ticksApart).play.damage(id, 99);
        }
        team.holdUntil(() -> !team.world().equals(first));

        assertThat(team.world().run.lives).isEqualTo(Run.FULL_LIVES - 1);
        assertThat(team.hearts()).containsExactly(5, 5, 5, 5);
        assertThat(Player.IDS).allMatch(id -> team.play.kills(id).equals(List.of("player_death")));
    }

    @Test
    void aKillOnlyKnocksOutAPlayerWhoseFriendLives() {
        Team team = new Team(Team.room(), 1.5, 9);

        team.play.call("'call': 'kill', 'id': 'player'");

        assertThat(team.idle(100).entity(0).isCorpse()).isTrue();
        assertThat(team.hearts()).containsExactly(0, 5);
        assertThat(team.world().run.lives).isEqualTo(Run.FULL_LIVES);
    }

    @Test
    void aFallenFriendCanBeThrownOntoAPlate() {
        Room room = Team.room().entity("scale", "plate", 9, 1, 1.5, "'flag': 'pressed', 'size': [4, 0.12, 3]");
        Team team = new Team(room, 1.5, 4).knockOut(1);
        team.holdUntil(() -> team.x(1) - team.x(0) < 1, EAST);

        team.tap(USE).idle(200);
        assertThat(team.player(1).isCarried()).isTrue();
        team.tap(USE).idle(60);

        assertThat(team.world().run.flags).containsExactly("pressed");
        assertThat(team.hearts()).containsExactly(5, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hole", "water", "spikes"})
    void aBodyInAHazardFloatsToWhereItCanBeRevived(String type) {
        Team team = new Team(Team.room(), 1.5, 12).knockOut(1);

        team.play.addHazard("'type': '" + type + "', 'min': [8, 0, 0], 'max': [16, 2, 3]");

        assertThat(team.idle(250).hearts()).containsExactly(5, 3);
        assertThat(team.x(1)).isLessThan(3);
    }

    @Test
    void aFriendWhoIsThrownHurtsTheEnemyAndNotThemselves() {
        Team team = new Team(Team.room().entity("guard", "sentry", 4.8, 1, 1.5, "'sight': 0"), 1.5, 2.5);

        team.tap(USE).idle(10).tap(STRIKE).hold(14, NONE, Team.WEST).idle(30);

        assertThat(team.play.damageTo("guard")).hasSize(1);
        assertThat(team.x(1)).isGreaterThan(3.5);
        assertThat(team.hearts()).containsExactly(5, 5);
    }

    @Test
    void aCarrierCannotJumpAndTheFriendCanGetFree() {
        Team team = new Team(Team.room(), 1.5, 2.5).tap(USE).idle(10);

        team.hold(10, JUMP, USE);
        assertThat(team.entity(0).position().y()).isEqualTo(1);
        assertThat(team.player(1).isCarried()).isTrue();

        team.tap(NONE, JUMP).idle(40);
        assertThat(team.world().players).allMatch(player -> player.isUp() && player.entity.body.grounded);
    }

    @Test
    void aFriendWhoJumpsFreeGetsAwayFromOneWhoKeepsGrabbing() {
        Team team = new Team(Team.room(), 1.5, 2.5).tap(USE).idle(20).tap(NONE, JUMP);

        for (int grab = 0; grab < 20; grab++) {
            team.hold(1, USE, EAST).hold(1, NONE, EAST);
            assertThat(team.player(1).isCarried()).isFalse();
        }
    }

    @Test
    void aFriendCannotBeLiftedFromAJump() {
        Team team = new Team(Team.room(), 1.5, 2.5).hold(3, JUMP).hold(3, JUMP.with(Button.USE));

        assertThat(team.player(1).isCarried()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"222..22222222, 0", "222....222222, 1"})
    void aFriendCanBeThrownOverAGapThatAJumpClearsAndNoWider(String row, int falls) {
        Team team = new Team(Room.strip(row).overPit(), 2.9, 2).tap(USE).idle(10);
        team.entity(0).body.place(new Vector3d(3.25, 1, 1.5));
        assertThat(team.player(1).isCarried()).isTrue();

        team.tap(USE).idle(150);

        assertThat(team.play.events("hazard", "player2")).hasSize(falls);
    }

    @Test
    void useTakesAPotBeforeANearerFriend() {
        Team team = new Team(Team.room().entity("pot", "pot", 4, 1, 1.5), 5, 5.7).tap(USE);

        assertThat(team.entity(0).links.held).isSameAs(team.play.entity("pot"));
    }

    @Test
    void playersBlowsPassThroughEachOther() {
        Team team = new Team(Team.room().withTools().entity("pot", "pot", 0.6, 1, 1.5), 1.5, 2.6);

        team.tap(STRIKE)
                .idle(30)
                .tap(BOOMERANG)
                .idle(80)
                .tap(USE)
                .idle(10)
                .tap(USE)
                .idle(60);

        assertThat(team.play.has("pot")).isFalse();
        assertThat(team.play.damageTo("player2")).isEmpty();
    }
}
