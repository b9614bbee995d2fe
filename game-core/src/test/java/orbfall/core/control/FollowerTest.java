package orbfall.core.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Button;
import orbfall.core.math.Scalars;
import org.junit.jupiter.api.Test;

class FollowerTest {
    private static Play party(Room room) {
        return room.with("'player': {'followers': ['rime', 'tuck']}").play();
    }

    private static double lag(Play play, String model) {
        return Scalars.flatDistance(play.at(), play.all(model).get(0).position());
    }

    @Test
    void theyKeepInLineBehindThePlayer() {
        Play play = party(Room.flat(20, 3)).hold(Play.EAST, 120).idle(60);

        assertThat(lag(play, "rime")).isBetween(1.0, 1.5);
        assertThat(lag(play, "tuck")).isBetween(2.0, 3.0);
    }

    @Test
    void oneThatWalksIsWithThePlayerAgainAfterAGap() {
        Play play = party(Room.strip("2222..2222222222").overPit());
        play.holdUntil(Play.EAST, () -> play.at().x() > 3.8);

        play.hold(Play.EAST.with(Button.JUMP), 80).idle(120);

        assertThat(play.events("respawn")).isEmpty();
        assertThat(play.all("tuck").get(0).position().x()).isGreaterThan(6);
    }

    @Test
    void aRespawnPlacesThemJustNorthOfThePlayer() {
        Play play = party(Room.strip("2222").overPit());

        play.holdUntil(Play.EAST, () -> play.saw("respawn"));

        assertThat(play.at().z() - play.all("rime").get(0).position().z()).isCloseTo(0.1, within(1e-9));
        assertThat(play.at().z() - play.all("tuck").get(0).position().z()).isCloseTo(0.2, within(1e-9));
    }

    @Test
    void blowsPassThemBy() {
        Play play = party(Room.flat(9, 3).entity("bomb", "bomb", 2, 1, 1.5, "'fuse': 5"))
                .idle(30);

        assertThat(play.events("hit")).extracting(hit -> hit.get("entity")).containsExactly("player");
    }
}
