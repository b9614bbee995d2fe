package orbfall.core.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkedEntitiesTest {
    private static final String BROOD = "'onInit': [{'spawn': 'dummy', 'summon': true}, {'spawn': 'coin'}]";

    private static Play family(String... overrides) {
        return Room.flat(12, 3)
                .entity("parent", "dummy", 8.5, 1, 1.5, overrides)
                .play();
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "1, 0, 1", "2, 0, 0"})
    void summonKillSaysWhomAParentTakesAlong(int summonKill, int summonsLeft, int othersLeft) {
        Play play = family(BROOD, "'summonKill': " + summonKill).call("'call': 'kill', 'id': 'parent'");

        assertThat(play.all("dummy")).hasSize(summonsLeft);
        assertThat(play.all("coin")).hasSize(othersLeft);
    }

    @Test
    void aParentsDeathIsNotYetItsKill() {
        Play play = family(BROOD, "'summonKill': 2").damage("parent", 10).idle(60);

        assertThat(play.all("coin")).hasSize(1);
    }

    @Test
    void whatIsBoundGoesWithItsHostAndTurnsWithIt() {
        Play play = Room.flat(9, 9)
                .model("hat", "'extends': 'pot', 'bind': 'position'")
                .model("wick", "'extends': 'wick', 'onInit': [{'spawn': 'hat', 'positionOffset': [0.5, 2, 0]}]")
                .play()
                .hold(Input.move(0, 1), 30);

        assertThat(play.all("hat").get(0).position().distance(1.5, 3, play.at().z() + 0.5))
                .isLessThan(1e-9);
    }

    @Test
    void aLongChainOfParentsGoesInOneTickWithoutRecursion() {
        Play play = Room.flat(9, 3)
                .model("link", "'extends': 'steam', 'summonKill': 2, 'onInit': [{'spawn': 'link'}]")
                .entity("first", "link", 5, 1, 1)
                .play();
        assertThat(play.all("link")).hasSizeGreaterThan(9000);

        assertThat(play.call("'call': 'kill', 'id': 'first'").all("link")).isEmpty();
    }

    @Test
    void aModelThatRidesItselfGetsOneMount() {
        Play play = Room.flat(9, 3)
                .model("stack", "'extends': 'dummy', 'mount': 'stack'")
                .entity("a", "stack", 5, 1, 1)
                .play();

        assertThat(play.idle(5).all("stack")).hasSize(2);
    }

    @Test
    void aLifetimeEndsAfterItsLastTick() {
        Play play = family("'lifetime': 7");

        assertThat(play.idleUntil(() -> !play.has("parent"))).isEqualTo(7);
    }
}
