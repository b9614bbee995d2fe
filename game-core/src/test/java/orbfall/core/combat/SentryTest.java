package orbfall.core.combat;

import static orbfall.core.Play.JUMP;
import static orbfall.core.Play.STRIKE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.world.CombatState;
import orbfall.core.world.Death;
import orbfall.core.world.Entity;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SentryTest {
    private static Room duel(double sentryX) {
        return Room.flat(16, 3).entity("guard", "sentry", sentryX, 1, 1.5, "'facing': 'west'");
    }

    @Test
    void ignoresAPlayerWhoIsOutOfSight() {
        Play play = duel(12.5).play().idle(200);
        assertThat(play.entity("guard").position().x()).isEqualTo(12.5);
    }

    @Test
    void walksUpAndShowsItsBlowTwentyTicksAhead() {
        Play play = duel(5.5).play();
        play.idleUntil(() -> play.entity("guard").vitals.stance == CombatState.ATTACKING);
        assertThat(play.idleUntil(() -> play.saw("hit"))).isGreaterThanOrEqualTo(20);
        assertThat(play.events("hit").get(0)).containsEntry("entity", "player").containsEntry("by", "guard");
        assertThat(play.player().vitals.health).isEqualTo(4);
    }

    @Test
    void aBlowThatIsSeenComingCanBeSidestepped() {
        Play play = Room.flat(9, 9).entity("guard", "sentry", 4.5, 1, 1.5).play();
        play.idleUntil(() -> play.entity("guard").vitals.stance == CombatState.ATTACKING);
        play.idle(12).hold(Input.move(0, 1), 16).idle(15);
        assertThat(play.events("hit")).isEmpty();
    }

    @Test
    void theComboIsThreeBlowsAndTheLastLaunches() {
        Play play = duel(2.7).play();
        play.mashUntil(() -> play.entity("guard").vitals.stance == CombatState.DOWN);
        assertThat(play.events("hit", "guard"))
                .extracting(hit -> hit.get("damage"))
                .containsExactly(1.0, 1.0, 2.0);
        assertThat(play.idle(25).entity("guard").position().y()).isGreaterThan(1.8);
        play.idleUntil(() -> play.entity("guard").vitals.stance == CombatState.READY);
        assertThat(play.entity("guard").vitals.health).isEqualTo(2);
    }

    @Test
    void aHitFreezesBothForItsPauseAndKeepsAPressMadeInIt() {
        Play play = duel(2.7).play().hold(STRIKE, 1);
        play.idleUntil(() -> play.saw("hit"));
        Vector3d guard = new Vector3d(play.entity("guard").position());
        Vector3d player = new Vector3d(play.at());
        play.hold(JUMP, 4);
        assertThat(List.of(play.entity("guard").position(), play.at())).containsExactly(guard, player);
        assertThat(play.hold(JUMP, 1).entity("guard").position().x()).isGreaterThan(guard.x);
        assertThat(play.hold(JUMP, 7).at().y()).isGreaterThan(1);
    }

    @Test
    void diesByFallingBlinkingAndVanishing() {
        Play play = Room.strip("22228")
                .entity("guard", "sentry", 2.7, 1, 1.5, "'health': 1", "'facing': 'west'")
                .play();
        play.mashUntil(() -> play.saw("died"));
        Death death = play.entity("guard").death;
        assertThat(death.phase).isEqualTo(Death.Phase.FALL);
        play.idleUntil(() -> death.blinking);
        assertThat(play.idleUntil(() -> !play.has("guard"))).isEqualTo(120);
        assertThat(play.kills("guard")).containsExactly("suicide");
    }

    @Test
    void isLostWhenKnockedOverAnEdge() {
        Play play = Room.strip("22222")
                .overPit()
                .entity("guard", "sentry", 2.7, 1, 1.5)
                .play();
        play.mashUntil(() -> !play.has("guard"));
        assertThat(play.kills("guard")).containsExactly("take_damage_common_pit");
        assertThat(play.events("hazard", "player")).isEmpty();
    }

    @Test
    void findsItsWayRoundAWallAndAPond() {
        Play play = Room.of("2228222", "2228222", "2220222", "2222222")
                .hazard("'type': 'water', 'min': [3, 0, 2], 'max': [4, 0.7, 3]")
                .entity("guard", "sentry", 5.5, 1, 1.5)
                .play();
        play.idleUntil(() -> play.saw("hit"));
        assertThat(play.events("hazard")).isEmpty();
    }

    @Test
    void waitsAtAnEdgeThatItCannotCross() {
        Play play = Room.strip("22..2222")
                .overPit()
                .entity("guard", "sentry", 5.9, 1, 1.5)
                .play()
                .idle(600);
        assertThat(play.entity("guard").position().x()).isBetween(4.0, 5.0);
    }

    @Test
    void atMostTwoAttackAtOnce() {
        Room room = Room.flat(11, 11).start(5.5, 1, 5.5).model("wick", "'extends': 'wick', 'health': 99");
        for (int i = 0; i < 6; i++) {
            room.entity("guard" + i, "sentry", 3 + i, 1, i % 2 == 0 ? 3 : 8);
        }
        Play play = room.play();
        long most = 0;
        for (int tick = 0; tick < 900; tick++) {
            Stream<Entity> guards = play.idle(1).all("sentry").stream();
            most = Math.max(
                    most,
                    guards.filter(guard -> guard.vitals.stance == CombatState.ATTACKING)
                            .count());
        }
        assertThat(most).isEqualTo(2);
    }

    @Test
    void eachDeathCostsALifeAndTheLastHalfTheCoins() {
        Play play = duel(4.5)
                .model("wick", "'extends': 'wick', 'health': 1")
                .entity("purse", "coin", 1.5, 1, 1.5, "'coins': 10")
                .play();
        play.idleUntil(() -> play.events("room").size() == 2);
        assertThat(play.world().run.lives).isEqualTo(2);
        assertThat(play.player().vitals.health).isEqualTo(1);
        play.idleUntil(() -> play.events("room").size() == 4);
        assertThat(play.kills("player")).containsExactly("player_death", "player_death", "level_game_over");
        assertThat(play.world().run.lives).isEqualTo(3);
        assertThat(play.world().run.coins).isEqualTo(15);
    }
}
