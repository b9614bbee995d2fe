package orbfall.core.control;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolsTest {
    private static Room room() {
        return Room.flat(16, 3).withTools();
    }

    @Test
    void theShieldSlowsThePlayerAndStopsTheirStrikes() {
        Play play = room().entity("pot", "pot", 4.5, 1, 1.5).play().hold(Play.EAST.with(Button.SHIELD), 20);
        assertThat(play.player().body.velocity.x).isBetween(0.04, 0.06);

        assertThat(play.hold(Play.EAST.with(Button.SHIELD), 30)
                        .hold(Play.SHIELD.with(Button.STRIKE), 30)
                        .has("pot"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"attack", "conjure"})
    void theShieldTurnsAShotBackOnItsOwner(String move) {
        Play play = room().entity("foe", "slinger", 5.5, 1, 1.5, "'moves': ['" + move + "']", "'rest': 999")
                .play()
                .hold(Play.SHIELD, 260);

        assertThat(play.events("hit")).extracting(hit -> hit.get("entity")).containsExactly("foe");
    }

    @Test
    void theShieldDoesNotStopAClub() {
        assertThat(room().entity("foe", "sentry", 3.5, 1, 1.5)
                        .play()
                        .hold(Play.SHIELD, 120)
                        .events("hit", "player"))
                .hasSize(1);
    }

    @Test
    void theBoomerangCrossesAGapToAHigherSwitchAndComesBack() {
        Play play = Room.strip("22....44")
                .withTools()
                .overPit()
                .entity("lever", "switch", 6.5, 2, 2.3)
                .play()
                .tap(Play.BOOMERANG);
        assertThat(play.idle(10).tap(Play.BOOMERANG).all("boomerang"))
                .as("there is only one")
                .hasSize(1);

        play.idle(60);

        assertThat(play.entity("lever").fixture.isOn).isTrue();
        assertThat(play.killsOfModel("boomerang")).containsExactly("suicide");
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 3.3, 3.6, 3.9, 4.2, 4.5, 4.8, 5.1, 7})
    void oneThrowFlipsASwitchOnceAtAnyDistance(double x) {
        Play play = room().entity("lever", "switch", x, 1, 1.5, "'solid': false")
                .play()
                .tap(Play.BOOMERANG)
                .idle(70);

        assertThat(play.cues(EventType.CLICKED)).hasSize(1);
    }

    @Test
    void itFetchesACoinButNotAnOrb() {
        Play play = room().entity("coin", "coin", 6, 1, 1.5)
                .entity("orb", "orb", 5, 1, 1.5)
                .play()
                .tap(Play.BOOMERANG)
                .idle(70);

        assertThat(play.world().run.coins).isEqualTo(1);
        assertThat(play.entity("orb").position().x()).isEqualTo(5);
    }

    @Test
    void itStunsAnEnemy() {
        Play play = room().entity("foe", "sentry", 5.5, 1, 1.5).play().tap(Play.BOOMERANG);
        play.idleUntil(() -> play.saw("hit"));
        double x = play.idle(40).entity("foe").position().x();

        assertThat(play.idle(50).entity("foe").position().x()).isEqualTo(x);
        assertThat(play.idle(40).entity("foe").position().x()).isLessThan(x);
    }

    @Test
    void aWallTurnsItBack() {
        Play play = Room.strip("222922")
                .withTools()
                .entity("lever", "switch", 4.5, 1, 1.5)
                .play()
                .tap(Play.BOOMERANG)
                .idle(30);

        assertThat(play.entity("lever").fixture.isOn).isFalse();
        assertThat(play.all("boomerang")).isEmpty();
    }
}
