package orbfall.core.item;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.STRIKE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;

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
    void aSpareLifeIsALife() {
        assertThat(Room.flat(9, 3)
                        .entity("life", "spare_life", 3, 1, 1.5)
                        .play()
                        .hold(EAST, 30)
                        .world()
                        .run
                        .lives)
                .isEqualTo(4);
    }
}
