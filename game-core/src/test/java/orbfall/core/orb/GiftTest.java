package orbfall.core.orb;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.CombatState;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each gift, with and without. */
class GiftTest {
    private static Room room(String gift, boolean has) {
        return has ? Room.flat(20, 5).withGift(gift) : Room.flat(20, 5).withTools();
    }

    @Test
    void twoOrbsEachGiveAHeartThatLastsTheRun() {
        Play play = Room.flat(9, 3)
                .entity("a", "orb", 3, 1, 1.5, "'orbId': 0")
                .entity("b", "orb", 5, 1, 1.5, "'orbId': 6")
                .play()
                .hold(Play.EAST, 50);
        assertThat(play.player().vitals.health).isEqualTo(7);

        play.damage("player", 3).session.restartRoom();

        assertThat(play.player().vitals.health).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 2"})
    void doubleBoomerang(boolean has, int hits) {
        assertThat(room("double_boomerang", has)
                        .entity("foe", "dummy", 5, 1, 1.5)
                        .play()
                        .tap(Play.BOOMERANG)
                        .idle(60)
                        .damageTo("foe"))
                .hasSize(hits);
    }

    @ParameterizedTest
    @CsvSource({"false, 9", "true, 7"})
    void fireStrikes(boolean has, int healthLeft) {
        assertThat(room("fire_strikes", has)
                        .entity("foe", "dummy", 2.6, 1, 1.5)
                        .play()
                        .tap(Play.STRIKE)
                        .idle(200)
                        .entity("foe")
                        .vitals
                        .health)
                .isEqualTo(healthLeft);
    }

    @ParameterizedTest
    @CsvSource({"false, READY", "true, DOWN"})
    void shieldBash(boolean has, CombatState stance) {
        Play play = room("shield_bash", has)
                .entity("foe", "dummy", 2.6, 1, 1.5)
                .play()
                .hold(Play.SHIELD.with(Button.STRIKE), 15);

        assertThat(play.entity("foe").vitals.stance).isEqualTo(stance);
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 2"})
    void coinMagnet(boolean has, int coins) {
        Play play = room("coin_magnet", has)
                .entity("a", "coin", 4.5, 1, 1.5)
                .entity("b", "coin", 3, 3, 2, "'fixed': true")
                .entity("far", "coin", 9, 1, 1.5)
                .play();

        assertThat(play.idle(40).world().run.coins).isEqualTo(coins);
    }

    @Test
    void aCoinThatTheMagnetHasDrawnFollowsThePlayerAnyDistance() {
        Play play = room("coin_magnet", true)
                .entity("coin", "coin", 4.5, 1, 1.5)
                .play()
                .idle(2);

        play.player().body.place(new Vector3d(18, 1, 1.5));

        assertThat(play.idle(120).world().run.coins).isEqualTo(1);
    }

    @Test
    void aHeartThatAScriptGivesIsFull() {
        Play play = Room.flat(9, 3)
                .entity("giver", "dummy", 6, 1, 1.5, "'onInit': [{'give': {'gifts': ['first_heart']}}]")
                .play();

        assertThat(play.player().vitals.health).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void burstingCorpses(boolean has) {
        Play play = room("bursting_corpses", has)
                .entity("bones", "rattler", 2.4, 1, 1.5)
                .entity("foe", "dummy", 5, 1, 1.5)
                .entity("bystander", "dummy", 5.5, 1, 2.9)
                .play();

        play.damage("bones", 9).idle(40).tap(Play.USE).tap(Play.USE).idle(60);

        assertThat(play.damageTo("bystander")).hasSize(has ? 1 : 0);
        assertThat(play.has("bones")).isEqualTo(!has);
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 6"})
    void lastingWeapons(boolean has, int blows) {
        Play play = room("lasting_weapons", has)
                .entity("it", "knife", 2, 1, 1.5, "'health': 3")
                .entity("foe", "dummy", 2.9, 1, 1.5, "'fixed': true")
                .play()
                .idle(1)
                .tap(Play.USE);

        play.mashUntil(() -> !play.has("it"));

        assertThat(play.damageTo("foe")).hasSize(blows);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void iceShards(boolean has) {
        Play play = room("ice_shards", has)
                .entity("foe", "dummy", 4.9, 1, 2.9)
                .play()
                .tap(Play.ICICLE)
                .idle(50);

        assertThat(play.entity("foe").isFrozen()).isEqualTo(has);
        assertThat(play.damageTo("player")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1"})
    void oneSmartBombARoom(boolean has, int bombs) {
        Input both = Play.SHIELD.with(Button.USE);
        Play play = room("smart_bomb", has).entity("foe", "dummy", 15, 1, 1.5).play();

        assertThat(play.tap(both).idle(20).tap(both).damageTo("foe")).hasSize(bombs);
        play.session.restartRoom();
        assertThat(play.tap(both).damageTo("foe")).hasSize(2 * bombs);
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 4"})
    void aLifeAtEachReturnToTheHubButNotAtARestart(boolean has, int lives) {
        Play play = room("hub_life", has)
                .with("'exits': [{'min': [2, 1, 0], 'max': [3, 3, 3], 'to': 'lighthouse'}]")
                .play();

        play.hold(Play.EAST, 10).idle(40).session.restartRoom();

        assertThat(play.world().run.lives).isEqualTo(lives);
    }
}
