package orbfall.core.item;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.STRIKE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.orb.Orbs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickupTest {
    @Test
    void aPotBlocksTheWayUntilItBreaksAndDropsItsCoinOnce() {
        Play play = Room.flat(9, 3)
                .entity("pot", "pot", 3.5, 1, 1.5, "'contents': ['coin']")
                .play();
        assertThat(play.hold(EAST, 40).at().x()).isCloseTo(2.9, within(1e-3));
        play.hold(STRIKE, 8);
        assertThat(play.kills("pot")).containsExactly("obstacle_fall_no_death_animation");
        assertThat(play.all("coin")).hasSize(1);
        play.idle(30).hold(EAST, 30);
        assertThat(play.world().run.coins).isEqualTo(1);
        assertThat(play.all("coin")).isEmpty();
    }

    @Test
    void anAppleHealsUpToFullHealth() {
        Play play = Room.flat(9, 3)
                .entity("guard", "sentry", 0.4, 1, 1.5, "'rest': 999")
                .entity("apple", "apple", 6.5, 1, 1.5)
                .play();
        play.idleUntil(() -> play.player().vitals.health == 4);
        play.holdUntil(EAST, () -> play.saw("pickup"));
        assertThat(play.player().vitals.health).isEqualTo(5);
    }

    @Test
    void anOrbCountsOnceAndIsBlankOnTheNextVisit() {
        Play play = Room.flat(9, 3)
                .entity("orb", "orb", 3.5, 1, 1.5, "'orbId': 7")
                .with("'goal': {'take': 'orb'}")
                .play();
        play.hold(EAST, 30).session.restartRoom();
        assertThat(Orbs.isBlank(play.world().run, play.entity("orb"))).isTrue();
        play.hold(EAST, 30);
        assertThat(play.has("orb")).isTrue();
        assertThat(play.events("orb"))
                .singleElement()
                .satisfies(
                        event -> assertThat(event).containsEntry("orbId", 7.0).containsEntry("count", 1.0));
        assertThat(play.events("finished")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 3", "-20000, 0, 131", "20000, 0, 259", "-9, -8000, 131", "9, 18000, 259"})
    void aTrueOrbsIdDependsOnWhereItIs(int atlasX, int atlasY, int id) {
        Play play = Room.flat(9, 3)
                .with("'atlas': " + List.of(atlasX, atlasY))
                .entity("orb", "orb", 3.5, 1, 1.5, "'orbId': 3")
                .play();
        assertThat(play.hold(EAST, 30).world().run.orbs).containsExactly(id);
    }
}
