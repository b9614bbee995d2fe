package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.json.Words;
import orbfall.core.model.Hold;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HoldTest {
    private static final String FLAME =
            "'id': 'flame', 'type': 'temp_fire', 'min': [6, 1, 0], 'max': [8, 2, 3], 'speed': 10";

    @ParameterizedTest
    @ValueSource(strings = {"pause", "minipause", "cutscene", "dialogue"})
    void underAHoldEverythingWaits(String kind) {
        Play play = Room.flat(16, 3)
                .hazard(FLAME)
                .entity("falling", "dummy", 12, 5, 1.5, "'lifetime': 20")
                .entity("dying", "dummy", 14, 1, 1.5, "'deathConfig': 'blink_remove_ground remove_vanish_ground'")
                .play()
                .damage("dying", 10);

        play.impose(kind).hold(Play.EAST, 315);

        assertThat(Words.of(play.world().hold())).isEqualTo(kind);
        assertThat(play.at().x()).isEqualTo(1.5);
        assertThat(play.entity("falling").position().y()).isEqualTo(5);
        assertThat(play.has("dying")).isTrue();
        assertThat(play.hazard("flame").lit).isFalse();
        assertThat(play.impose(null).idleUntil(() -> !play.has("falling"))).isEqualTo(20);
    }

    @Test
    void aScriptsHoldDoesNotEndTheHosts() {
        Play play = Room.flat(16, 3)
                .entity("foe", "dummy", 9, 1, 1.5, "'onKill': [{'hold': 'cutscene', 'ticks': 5}]")
                .play()
                .impose("pause");

        play.call("'call': 'kill', 'id': 'foe'").idle(100);

        assertThat(play.world().hold()).isEqualTo(Hold.PAUSE);
    }

    @Test
    void aFlameThatIsAlwaysActiveGoesOn() {
        assertThat(Room.flat(16, 3)
                        .hazard(FLAME + ", 'alwaysActive': true")
                        .play()
                        .impose("pause")
                        .idle(10)
                        .hazard("flame")
                        .lit)
                .isTrue();
    }

    @Test
    void anEntryDuringAMinipauseReactsWhenThatEndsEvenIfTheFlameIsOutByThen() {
        Play play = Room.flat(16, 3)
                .hazard(FLAME + ", 'alwaysActive': true")
                .entity("foe", "dummy", 7, 1, 1.5)
                .play();

        assertThat(play.impose("minipause").idle(22).saw("hazard")).isFalse();
        assertThat(play.impose(null).idle(1).events("hazard", "foe")).hasSize(1);
        assertThat(play.hazard("flame").lit).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pause", "minipause", "cutscene", "dialogue"})
    void aRespawnUnderAHoldSkipsItsAnimationAndFades(String kind) {
        Play play = Room.flat(16, 3).start(7, 1, 1.5).play().impose(kind);

        play.addHazard("'type': 'sand_funnel', 'min': [6, 1, 0], 'max': [8, 2, 3]")
                .idle(1);

        assertThat(play.events("respawn")).hasSize(1);
        assertThat(Math.abs(play.at().x() - 7)).isEqualTo(1.5);
        assertThat(play.impose(null).world().hold()).isNull();
    }

    @Test
    void aScriptsHoldEndsByItself() {
        Play play = Room.flat(9, 3)
                .entity("it", "dummy", 7, 1, 1, "'onInit': [{'hold': 'cutscene', 'ticks': 25}]")
                .play();

        assertThat(play.idleUntil(() -> play.world().hold() == null)).isEqualTo(25);
    }

    @Test
    void aScriptCanEndAHold() {
        Play play = Room.flat(9, 3)
                .entity("it", "dummy", 7, 1, 1, "'onKill': [{'hold': false}]")
                .play()
                .impose("dialogue");

        assertThat(play.call("'call': 'kill', 'id': 'it'").world().hold()).isNull();
    }
}
