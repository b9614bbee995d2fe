package orbfall.core.item;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.world.CombatState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CarryingTest {
    private static Play holdingACorpse(Room room) {
        Play play = room.entity("bones", "rattler", 2.4, 1, 1.5)
                .play()
                .damage("bones", 9)
                .idle(40)
                .tap(Play.USE);
        assertThat(play.player().links.held).isSameAs(play.entity("bones"));
        return play;
    }

    @Test
    void theLivingCannotBeLifted() {
        assertThat(Room.flat(9, 3)
                        .entity("it", "dummy", 2.4, 1, 1.5)
                        .play()
                        .idle(1)
                        .tap(Play.USE)
                        .player()
                        .links
                        .held)
                .isNull();
    }

    @Test
    void aCorpseIsCarriedOverheadAndHurtsWhatItIsThrownAt() {
        Play play = holdingACorpse(Room.flat(14, 3).entity("target", "dummy", 8, 1, 1.5))
                .hold(Play.EAST, 40)
                .idle(10);
        assertThat(play.entity("bones").position().distance(play.at().x(), 2.1, 1.5))
                .isLessThan(1e-9);

        play.tap(Play.USE).idle(60);

        assertThat(play.events("hit", "target"))
                .singleElement()
                .satisfies(hit -> assertThat(hit).containsEntry("by", "bones"));
        assertThat(play.entity("bones").isCorpse()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"222..22222", "2222...222", "22222..222"})
    void aThrowIsShortenedToDropIntoAPit(String row) {
        Play play = holdingACorpse(Room.strip(row).overPit()).tap(Play.USE).idle(90);

        assertThat(play.kills("bones")).containsExactly("pit");
    }

    @Test
    void aBombThrownBackOverAGapGoesOffOnItsOwner() {
        Play play = Room.strip("222..22")
                .overPit()
                .entity("bomber", "bomber", 5.5, 1, 1.5, "'speed': 0")
                .play();
        play.idleUntil(() -> play.all("bomb").stream().anyMatch(bomb -> bomb.body.grounded));

        play.idle(10).tap(Play.USE).tap(Play.USE).idle(40);

        assertThat(play.entity("bomber").isAlive()).isFalse();
        assertThat(play.events("hit", "player")).isEmpty();
    }

    @Test
    void whatIsHeldIsDroppedOnDying() {
        Play play = holdingACorpse(Room.flat(9, 3)).damage("player", 5).idle(30);

        assertThat(play.entity("bones").body.grounded).isTrue();
    }

    @Test
    void aCorpseRaisedInThePlayersHandsJumpsDown() {
        Play play = holdingACorpse(Room.flat(9, 3))
                .call("'call': 'revive', 'id': 'bones'")
                .idle(30);

        assertThat(play.player().links.held).isNull();
        assertThat(play.entity("bones").position().y()).isEqualTo(1);
    }

    @Test
    void aStruckBarrelBowlsOverWhatIsBehindIt() {
        Play play = Room.flat(14, 3)
                .entity("barrel", "barrel", 2.6, 1, 1.5)
                .entity("pin", "dummy", 8, 1, 1.5)
                .play();

        play.tap(Play.STRIKE).idle(40);

        assertThat(play.entity("pin").vitals.stance).isEqualTo(CombatState.DOWN);
        assertThat(play.events("hit", "player")).isEmpty();
    }
}
