package orbfall.core.item;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.world.Death;
import orbfall.core.world.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainerTest {
    private static Play near(Room room, String model) {
        return room.entity("it", model, 2.6, 1, 1.5, "'contents': ['apple']")
                .play()
                .idle(1);
    }

    @Test
    void aCrateIsIntactThenHitThenBreakingThenGone() {
        Play play = near(Room.flat(9, 3), "crate");
        Entity crate = play.entity("it");
        assertThat(crate.isSolid()).isTrue();

        play.tap(Play.STRIKE).idleUntil(() -> play.saw("hit"));
        assertThat(crate.isPlaying("flinch")).isTrue();
        assertThat(play.all("apple")).isEmpty();

        play.mashUntil(() -> play.saw("died"));
        assertThat(crate.death.phase).isEqualTo(Death.Phase.DEATH);
        assertThat(crate.isSolid()).isFalse();
        assertThat(play.all("apple")).hasSize(1);

        play.damage("it", 9).mashUntil(() -> !play.has("it"));
        assertThat(play.events("spawned"))
                .filteredOn(event -> event.get("model").equals("apple"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pot", "crate", "barrel"})
    void eachCanBeLiftedAndThrownAndBreaksWhereItLands(String model) {
        Play play = near(Room.flat(16, 3), model).tap(Play.USE).tap(Play.USE).idle(200);

        assertThat(play.has("it")).isFalse();
        assertThat(play.all("apple"))
                .singleElement()
                .matches(apple -> apple.position().x() > 4);
        assertThat(play.events("hit", "player")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pot", "crate", "barrel"})
    void oneLostInAPitDropsNothing(String model) {
        Play play = near(Room.strip("2222").overPit(), model)
                .tap(Play.USE)
                .tap(Play.USE)
                .idle(90);

        assertThat(play.kills("it")).containsExactly("take_damage_obstacle_pit");
        assertThat(play.events("spawned")).noneMatch(event -> event.get("model").equals("apple"));
    }
}
