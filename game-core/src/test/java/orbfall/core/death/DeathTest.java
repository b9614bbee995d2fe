package orbfall.core.death;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeathTest {
    private static final String CORPSE = "'deathConfig': 'remove_corpse_ground remove_corpse_air'";

    private static Play victim(String model, String... overrides) {
        return Room.flat(12, 3)
                .sturdy()
                .entity("victim", model, 8.5, 1, 1.5, overrides)
                .play();
    }

    private static int bits(String config) {
        return victim("dummy", "'deathConfig': " + config)
                .entity("victim")
                .vitals
                .deathConfig
                .bits();
    }

    @ParameterizedTest
    @CsvSource({
        "blink_death, 1",
        "blink_fall, 4",
        "blink_remove, 16",
        "death, 64",
        "fall_land, 256",
        "fall_lie, 1024",
        "remove_corpse, 4096",
        "remove_vanish, 16384"
    })
    void eachFlagHasItsTwoBits(String flag, int airBit) {
        assertThat(bits("'" + flag + "_air'")).isEqualTo(airBit);
        assertThat(bits("'" + flag + "_ground'")).isEqualTo(airBit * 2);
    }

    @Test
    void aConfigIsWordsAListOrTheInteger() {
        assertThat(bits("'Death_Config DEATH_AIR,fall_lie_ground\\t none'")).isEqualTo(64 + 2048);
        assertThat(bits("['death_air', 'source_model']")).isEqualTo(64 + 65536);
        assertThat(bits("2112")).isEqualTo(2112);
        assertThat(bits("'default'")).isEqualTo(115504);
        assertThat(bits("'none'")).isZero();
    }

    @Test
    void aTypoIsAnErrorThatSuggestsTheFlag() {
        assertThatThrownBy(() -> bits("'death_air remove_corspe_ground'"))
                .hasMessageContainingAll(
                        "entities[0].deathConfig", "\"remove_corspe_ground\". Did you mean \"remove_corpse_ground\"?");
        assertThatThrownBy(() -> bits("131072")).hasMessageContaining("at most 131071");
    }

    @Test
    void theDeadStillExistAndTheKilledDoNot() {
        Play play = victim("dummy", CORPSE).damage("victim", 10).idle(500);
        assertThat(play.entity("victim").death.state).isEqualTo(8 + 4);

        play.call("'call': 'kill', 'id': 'victim'").call("'call': 'revive', 'id': 'victim', 'health': 1");
        assertThat(play.has("victim")).isFalse();
        assertThat(play.events("revived")).isEmpty();
    }

    @Test
    void theStateTellsABlowFromBehindFromOneInFront() {
        Room room = Room.flat(9, 3)
                .entity("away", "dummy", 2.7, 1, 1.2, "'health': 1", "'facing': 'east'")
                .entity("toward", "dummy", 2.7, 1, 1.9, "'health': 1", "'facing': 'west'");
        Play play = room.play();
        play.mashUntil(() -> play.saw("died"));

        assertThat(play.entity("away").death.state).isEqualTo(8 + 2);
        assertThat(play.entity("toward").death.state).isEqualTo(8);
    }

    @Test
    void aFinishingKnockdownThrowsItAtThatAttacksSpeed() {
        Play play = Room.flat(12, 3)
                .entity("victim", "dummy", 2.7, 1, 1.5, "'health': 4")
                .play();
        play.mashUntil(() -> play.saw("died"));

        assertThat(play.entity("victim").body.velocity.x).isCloseTo(0.105, within(1e-9));
        assertThat(play.entity("victim").body.velocity.y).isEqualTo(0.15);
    }

    @ParameterizedTest
    @CsvSource({"normal, death", "pierce, death", "burn, death_burn", "blast, death_blast", "freeze, death_freeze"})
    void theFinishingTypePicksTheDeathAnimation(String type, String animation) {
        Play play = victim("rattler").damage("victim", 9, "'type': '" + type + "'");

        assertThat(play.entity("victim").playback.animation.name()).isEqualTo(animation);
    }

    @Test
    void withNoDeathAnimationThatStepTakesNoTime() {
        Play play =
                victim("dummy", "'animations': {'death': null}", "'deathConfig': 'death_ground remove_vanish_ground'");

        assertThat(play.damage("victim", 10).kills("victim")).containsExactly("suicide");
    }

    @ParameterizedTest
    @CsvSource({
        "burn, remove_vanish_ground, false",
        "normal, remove_vanish_ground, true",
        "burn, remove_vanish_ground source_model, true"
    })
    void aDefensesConfigAppliesUnlessItYieldsToTheModel(String type, String config, boolean leavesCorpse) {
        Play play = victim(
                "dummy",
                "'deathConfig': 'remove_corpse_ground source_model'",
                "'defense': {'burn': {'deathConfig': '" + config + "'}}");

        play.damage("victim", 10, "'type': '" + type + "'");

        assertThat(play.has("victim")).isEqualTo(leavesCorpse);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 70, 150})
    void revivalUndoesDyingAtAnyStep(int ticksDead) {
        Play play = victim(
                "sentry",
                "'sight': 20",
                "'deathConfig': 'blink_fall_ground fall_lie_ground death_ground blink_remove_ground remove_vanish_ground'",
                "'onDeath': [{'set': '@self', 'ai': false}]");
        play.damage("victim", 9).idle(ticksDead);
        assertThat(play.entity("victim").death.blinking).isTrue();

        play.call("'call': 'revive', 'id': 'victim', 'health': 3").idle(500);

        assertThat(play.entity("victim").death).isNull();
        assertThat(play.entity("victim").vitals.health).isEqualTo(3);
        assertThat(play.events("hit", "player")).as("its AI is back on").isNotEmpty();
    }

    @Test
    void revivingTheLivingChangesNothing() {
        Play play = victim("dummy").call("'call': 'revive', 'id': 'victim', 'health': 3");

        assertThat(play.entity("victim").vitals.health).isEqualTo(10);
        assertThat(play.saw("revived")).isFalse();
    }

    @Test
    void whatIsRaisedAndBeatenAgainDropsNothingMore() {
        Play play = victim("dummy", CORPSE, "'contents': ['coin']").damage("victim", 10);

        play.call("'call': 'revive', 'id': 'victim'").damage("victim", 10);

        assertThat(play.events("died")).hasSize(2);
        assertThat(play.all("coin")).hasSize(1);
    }

    @Test
    void anAttackEndsWithItsOwnersLife() {
        Play play = victim("sentry", "'sight': 20", "'animations': {'death': null}", "'deathConfig': 'death_ground'");
        play.idleUntil(() -> play.entity("victim").isPlaying("attack"));

        assertThat(play.damage("victim", 9).idle(100).events("hit", "player")).isEmpty();
    }

    @Test
    void thePlayerCannotBeLeftLyingForGood() {
        Play play = Room.flat(5, 3)
                .model("wick", "'extends': 'wick', 'deathConfig': 'none'")
                .play();

        play.damage("player", 5).idleUntil(() -> play.events("room").size() == 2);

        assertThat(play.world().run.lives).isEqualTo(2);
    }
}
