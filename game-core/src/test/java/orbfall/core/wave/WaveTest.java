package orbfall.core.wave;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaveTest {
    private static Room waves(String config) {
        return Room.flat(14, 3).sturdy().with("""
                'waves': [
                  {'area': {'min': [4, 0, 0], 'max': [6, 9, 3]}, 'onStart': [{'signal': 'start'}], 'onClear': [{'signal': 'clear'}],
                   'entities': [{'id': 'first', 'model': 'dummy', 'at': [9, 1, 1], %s}, {'model': 'apple', 'at': [12, 1, 1]}]},
                  {'delay': 20, 'entities': [{'id': 'second', 'model': 'dummy', 'at': [11, 1, 1]}]}]""".formatted(config));
    }

    private static Play fight(Room room) {
        Play play = room.play();
        play.holdUntil(Play.EAST, () -> play.has("first"));
        return play.damage("first", 10);
    }

    @Test
    void aWaveWaitsForItsAreaAndTheNextForItsEndAndDelay() {
        assertThat(waves("'health': 1").play().idle(100).has("first")).isFalse();
        Play play = fight(waves("'health': 1"));

        play.idleUntil(() -> play.signals().contains("clear"));

        assertThat(play.has("first")).as("it counted until it had vanished").isFalse();
        assertThat(play.idleUntil(() -> play.has("second"))).isEqualTo(21);
        assertThat(play.signals()).containsExactly("start", "clear");
    }

    @Test
    void aCorpseDoesNotHoldUpItsWave() {
        Play play = fight(waves("'deathConfig': 'remove_corpse_ground remove_corpse_air'"))
                .idle(30);

        assertThat(play.session.warnings()).isEmpty();
        assertThat(play.entity("first").isCorpse()).isTrue();
        assertThat(play.has("second")).isTrue();
    }

    @Test
    void theDeadThatAreNoCorpsesLockTheirWaveAndThatIsAWarning() {
        Play play = fight(waves("'deathConfig': 'fall_land_ground remove_vanish_air'"))
                .idle(1000);

        assertThat(play.has("second")).isFalse();
        assertThat(play.session.warnings())
                .singleElement()
                .asString()
                .contains("warning: waves[0].entities[0]: this enemy can lock its wave", "remove_vanish_ground");
    }

    @Test
    void soIsAHalfThatIsMissingInADefenseUnlessThatYields() {
        String defense = "'defense': {'burn': {'deathConfig': 'remove_corpse_ground%s'}}";

        assertThat(waves(defense.formatted("")).play().session.warnings())
                .singleElement()
                .asString()
                .contains("defense.burn.deathConfig", "remove_corpse_air");
        assertThat(waves(defense.formatted(" source_model")).play().session.warnings())
                .isEmpty();
    }

    @Test
    void aWaitIgnoresCorpsesButNotThoseStillToCome() {
        Room room = waves("'deathConfig': 'remove_corpse_ground remove_corpse_air'")
                .with("'triggers': [{'defeated': ['first', 'second'], 'do': [{'signal': 'both'}]}]");
        Play play = fight(room).idle(100);
        assertThat(play.signals()).doesNotContain("both");

        assertThat(play.damage("second", 10).idle(200).signals()).containsOnlyOnce("both");
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 2"})
    void aTriggerRunsOnceUnlessItRepeats(boolean repeat, int runs) {
        Play play = Room.flat(14, 3)
                .with("'triggers': [{'area': {'min': [3, 0, 0], 'max': [4, 9, 3]}, 'repeat': " + repeat
                        + ", 'do': [{'signal': 'in'}]}]")
                .play();

        assertThat(play.hold(Play.EAST, 60).hold(Input.move(-1, 0), 60).signals())
                .hasSize(runs);
    }

    @Test
    void anExitOpensWithItsFlagAndTheRunGoesThroughIt() {
        Play play = Room.flat(9, 3)
                .entity("key", "coin", 7, 1, 1.5, "'onPickup': [{'setFlag': 'open'}]")
                .with("'player': {'followers': ['tuck']}")
                .with("'exits': [{'min': [3, 1, 0], 'max': [4, 3, 3], 'to': 'island-landing', 'flag': 'open'}]")
                .play();
        play.holdUntil(Play.EAST, () -> play.saw("pickup"));
        assertThat(play.saw("finished")).isFalse();

        play.holdUntil(Input.move(-1, 0), () -> play.events("room").size() == 2);

        assertThat(play.world().level.id()).isEqualTo("island-landing");
        assertThat(play.world().run.coins).isEqualTo(1);
        assertThat(play.all("tuck")).hasSize(1);
    }
}
