package orbfall.core.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeaponTest {
    private static Play armed(Room room, String weapon, String... overrides) {
        Play play =
                room.entity("it", weapon, 2.2, 1, 1.5, overrides).play().idle(1).tap(Play.USE);
        assertThat(play.player().weapon()).isSameAs(play.entity("it"));
        return play;
    }

    private static Room target(double x) {
        return Room.flat(16, 3).entity("target", "dummy", x, 1, 1.5, "'health': 999", "'fixed': true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"knife", "pipe", "sword"})
    void inThePlayersHandsItIsTakenSwungThrownAtAWallTakenAgainAndWornOut(String model) {
        Play play = Room.of("2222922", "2222922", "2222922", "2222222")
                .entity("it", model, 2.2, 1, 1.5, "'health': 3")
                .play()
                .idle(30);
        Entity weapon = play.entity("it");
        assertThat(weapon.body.grounded).as("lies").isTrue();

        play.tap(Play.USE);
        assertThat(play.events("pickup", "it"))
                .singleElement()
                .satisfies(event -> assertThat(event).containsEntry("by", "player"));

        play.tap(Play.STRIKE).idle(40);
        assertThat(weapon.vitals.health).as("a swing at nothing costs nothing").isEqualTo(3);

        play.tap(Play.USE);
        assertThat(weapon.body.velocity.x).as("flies").isGreaterThan(0.15);
        play.idleUntil(() -> weapon.body.bumped);
        assertThat(weapon.body.grounded).as("hits the wall in the air").isFalse();
        play.idleUntil(() -> weapon.body.grounded);
        assertThat(weapon.position().x()).as("lands at its foot").isBetween(3.5, 4.0);

        play.hold(Play.EAST, 14).idle(8).tap(Play.USE).hold(Input.move(-1, 0), 1);
        play.call(
                "'call': 'spawn', 'model': 'dummy', 'at': [2.2, 1, 1.5], 'options': {'id': 'target', 'health': 99, 'fixed': true}");
        play.mashUntil(() -> !play.has("it"));
        assertThat(play.events("hit", "target")).hasSize(3);
        assertThat(play.kills("it")).containsExactly("suicide");
        assertThat(play.player().links.held).isNull();
    }

    @Test
    void inAnEnemysHandsItIsTakenSwungThrownAtAWallTakenAgainAndWornOut() {
        Play play = Room.of("9222222222222", "9222222222222", "9222222222222", "9222222222222", "9222222222222")
                .sturdy()
                .start(5.5, 1, 1.5)
                .entity("foe", "sentry", 8.5, 1, 1.5, "'speed': 0.02", "'sight': 9")
                .entity("it", "knife", 7.3, 1, 1.5, "'health': 2")
                .play();
        Entity foe = play.entity("foe");
        Entity weapon = play.entity("it");

        play.idleUntil(() -> foe.weapon() == weapon);
        play.idleUntil(() -> play.saw("hit"));
        assertThat(foe.isPlaying("wield")).isTrue();
        assertThat(weapon.vitals.health).isEqualTo(1);

        play.holdUntil(Input.move(-1, 0), () -> foe.isPlaying("throw"));
        play.holdUntil(Input.move(0, 1), () -> weapon.links.thrower == foe);
        play.idleUntil(() -> weapon.body.bumped);
        play.idleUntil(() -> weapon.body.grounded);
        assertThat(weapon.position().x()).isLessThan(1.5);

        play.call("'call': 'steer', 'id': 'it', 'velocity': [0.5, 0, 0]")
                .holdUntil(Play.EAST, () -> foe.weapon() == weapon);
        play.idleUntil(() -> !play.has("it"));
        assertThat(play.kills("it")).containsExactly("suicide");
        assertThat(play.events("pickup", "it"))
                .hasSize(2)
                .allSatisfy(event -> assertThat(event).containsEntry("by", "foe"));
    }

    @Test
    void theThreeDifferInPaceReachAndWeight() {
        Map<String, Integer> blowsInTwoSeconds = new LinkedHashMap<>();
        for (String model : List.of("knife", "sword", "pipe")) {
            Play play = armed(target(2.6), model, "'health': 99");
            play.mashUntil(() -> play.tick() >= 120);
            blowsInTwoSeconds.put(model, play.events("hit").size());
        }

        assertThat(blowsInTwoSeconds.get("knife")).isGreaterThan(2 * blowsInTwoSeconds.get("sword"));
        assertThat(blowsInTwoSeconds.get("sword")).isGreaterThan(blowsInTwoSeconds.get("pipe"));
        assertThat(armed(target(3.9), "sword").tap(Play.STRIKE).idle(20).saw("hit"))
                .isTrue();
        assertThat(armed(target(3.9), "knife").tap(Play.STRIKE).idle(20).saw("hit"))
                .isFalse();
        assertThat(armed(target(2.6), "pipe").tap(Play.STRIKE).idle(20).entity("target").vitals.stance)
                .isEqualTo(CombatState.DOWN);
    }

    @ParameterizedTest
    @CsvSource({"knife, 3", "sword, 4", "pipe, 2", "brick, 2", "snowball, 1"})
    void aThrownWeaponConnects(String model, double damage) {
        assertThat(armed(target(5), model).tap(Play.USE).idle(40).damageTo("target"))
                .containsExactly(damage);
    }

    @Test
    void whatCannotBeSwungIsThrownByTheStrikeButton() {
        assertThat(armed(target(5), "snowball")
                        .tap(Play.STRIKE)
                        .idle(30)
                        .entity("target")
                        .isFrozen())
                .isTrue();
    }

    @Test
    void aHolderWhoIsKnockedDownOrDiesDropsIt() {
        Play knocked = Room.flat(12, 3)
                .entity("foe", "sentry", 2.7, 1, 1.5, "'weapon': 'pipe'")
                .play();
        assertThat(knocked.entity("foe").weapon()).isNotNull();
        knocked.mashUntil(() -> knocked.entity("foe").vitals.stance == CombatState.DOWN);
        assertThat(knocked.idle(1).entity("foe").weapon()).isNull();

        Play dead = Room.flat(12, 3)
                .entity("foe", "sentry", 9, 1, 1.5, "'weapon': 'pipe'")
                .play()
                .damage("foe", 9)
                .idle(200);
        assertThat(dead.all("pipe")).singleElement().matches(pipe -> pipe.body.grounded);

        Play blasted = armed(Room.flat(12, 3), "sword")
                .spawn("bomb", "bomb", 1, 1, 1.5)
                .idle(180);
        assertThat(blasted.player().weapon()).isNull();
    }

    @Test
    void itExpiresInTheHandAndIsDestroyedInAHazard() {
        Play expired = armed(Room.flat(9, 3), "knife", "'lifetime': 30").idle(30);
        assertThat(expired.kills("it")).containsExactly("lifespan");
        assertThat(expired.player().links.held).isNull();

        assertThat(armed(Room.strip("222").overPit(), "pipe")
                        .tap(Play.USE)
                        .idle(90)
                        .kills("it"))
                .containsExactly("pit");
    }

    @Test
    void theShieldButtonIsNoHindranceToOneWhoHasNoShield() {
        Play play = Room.flat(9, 3).entity("it", "knife", 2.2, 1, 1.5).play().idle(1);

        assertThat(play.hold(Play.SHIELD.with(Button.USE), 12).player().weapon())
                .isNotNull();
    }

    @Test
    void thePlayerKeepsItThroughARespawn() {
        Play play = armed(Room.strip("222").overPit(), "sword");

        play.holdUntil(Play.EAST, () -> play.saw("respawn"));

        assertThat(play.idle(30).player().weapon()).isNotNull();
    }
}
