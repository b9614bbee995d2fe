package orbfall.core.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.BotType;
import orbfall.core.world.Entity;
import org.junit.jupiter.api.Test;

/** What a boss is made of: {@code onHit}, phases, sensors and an arena that changes. */
class BossScriptTest {
    private static final String BOSS =
            "'extends': 'dummy', 'health': 9, 'onDeath': [{'signal': 'inherited'}], 'phases': ["
                    + "{'atHealth': 6, 'flag': 'cracked', 'look': 'brute', 'size': [2, 2, 2], 'onStart': [{'signal': 'second'}]},"
                    + "{'atHealth': 3, 'flag': 'broken', 'defense': {'normal': {'factor': 0}}, 'onStart': [{'signal': 'third'}]}]";

    private static Room arena(String... overrides) {
        return Room.flat(12, 5).model("boss", BOSS).entity("boss", "boss", 8, 1, 2, overrides);
    }

    @Test
    void noBlowSkipsAPhaseAndEachBuildsOnTheOneBefore() {
        Play play = arena("'title': 'Placed'").play().damage("boss", 99);
        assertThat(play.entity("boss").vitals.health).isEqualTo(6);
        assertThat(play.entity("boss").body.box.maxY).isEqualTo(3);

        Entity boss = play.damage("boss", 99).damage("boss", 99).entity("boss");

        assertThat(boss.vitals.health).isEqualTo(3);
        assertThat(List.of(boss.model.look(), boss.model.title())).containsExactly("brute", "Placed");
        assertThat(play.damage("boss", 3, "'type': 'blast'").signals()).containsExactly("second", "third", "inherited");
    }

    @Test
    void aPhaseThatWasReachedOutlastsALostLifeAndItsSceneIsNotPlayedAgain() {
        Play play = arena().play().damage("boss", 3).damage("boss", 1).damage("player", 99);

        play.idleUntil(() -> play.events("room").size() == 2);

        assertThat(play.entity("boss").vitals.health).isEqualTo(6);
        assertThat(play.entity("boss").model.look()).isEqualTo("brute");
        assertThat(play.signals()).containsExactly("second");
    }

    @Test
    void aWaveWithAFlagStaysBeaten() {
        Play play = Room.flat(9, 3)
                .with("'waves': [{'flag': 'won', 'entities': [{'id': 'it', 'model': 'dummy', 'at': [5, 1, 1]}]}]")
                .play()
                .idle(2)
                .damage("it", 99);
        play.idleUntil(() -> play.world().run.flags.contains("won"));

        play.session.restartRoom();

        assertThat(play.idle(5).has("it")).isFalse();
        assertThat(play.world().progress.wavesCleared).isEqualTo(1);
    }

    @Test
    void overrideDropsAnInheritedScript() {
        Play play = arena("'phases': []", "'override': ['onDeath']", "'onDeath': [{'signal': 'own'}]")
                .play();

        assertThat(play.damage("boss", 99).signals()).containsExactly("own");
    }

    @Test
    void onHitKnowsTheBlowAndItsOwnDamageDoesNotRunItAgain() {
        Play play = Room.flat(9, 3)
                .entity(
                        "it",
                        "dummy",
                        1.5,
                        1,
                        1.5,
                        "'health': 9",
                        "'defense': {'normal': {'factor': 0}}",
                        "'onHit': [{'if': {'by': 'wick', 'type': 'normal'}, 'then': [{'damage': 1, 'target': '@attacker'}],"
                                + "'else': [{'damage': 2, 'type': 'burn'}]}]")
                .play();

        play.tap(Play.STRIKE).idle(20).damage("it", 1, "'type': 'pierce'");

        assertThat(play.damageTo("player")).containsExactly(1.0);
        assertThat(play.damageTo("it")).containsExactly(0.0, 1.0, 2.0);
    }

    @Test
    void becomingAnotherModelKeepsThePlaceAndTheHealth() {
        Play play = arena("'onHit': [{'become': 'sentry'}]").play().damage("boss", 1);

        assertThat(play.entity("boss").model.name()).isEqualTo("sentry");
        assertThat(play.entity("boss").vitals.health).isEqualTo(8);
    }

    @Test
    void aTriggerRunsOnceForEachEntityOfItsModelThatComesIn() {
        Play play = Room.flat(12, 5)
                .with("'triggers': [{'by': 'pot', 'repeat': true, 'area': {'min': [6, 0, 0], 'max': [12, 3, 5]},"
                        + "'do': [{'say': 'In'}, {'signal': 'in'}]}]")
                .play();

        play.spawn("one", "pot", 7, 1, 2)
                .spawn("out", "pot", 3, 1, 2)
                .spawn("other", "crate", 11, 1, 2)
                .idle(5);
        play.spawn("two", "pot", 9, 1, 2).idle(5);

        assertThat(play.signals()).hasSize(2);
        assertThat(play.all("speech"))
                .extracting(speech -> speech.links.host.id)
                .containsExactly("one", "two");
    }

    @Test
    void groundThatRisesLiftsAndGroundThatGoesDropsUntilTheRoomStartsAgain() {
        Play play = Room.flat(12, 3)
                .overPit()
                .entity("pot", "pot", 5.5, 1, 1.5)
                .with(
                        "'triggers': [{'flag': 'quake', 'do': [{'terrain': ['..---6', '..---6', '..---6'], 'at': [0, 0]}]}]")
                .play()
                .idle(5)
                .setFlag("quake", true);

        play.idleUntil(() -> play.saw("respawn"));

        assertThat(play.entity("pot").position().y()).isEqualTo(3);
        assertThat(play.at().x()).isGreaterThan(2);
        play.setFlag("quake", false).session.restartRoom();
        assertThat(play.world().terrain.top(0, 0)).isEqualTo(1);
    }

    @Test
    void aHazardThatIsRemovedIsGoneAndItsIdIsFree() {
        Play play = Room.flat(12, 3)
                .hazard("'id': 'fence', 'type': 'spikes', 'min': [3, 1, 0], 'max': [4, 2, 3]")
                .hazard("'type': 'spikes', 'min': [10, 1, 0], 'max': [11, 2, 3]")
                .with(
                        "'triggers': [{'do': [{'removeHazard': 'fence'}, {'addHazard': {'type': 'spikes', 'min': [9, 1, 0], 'max': [10, 2, 3]}}]}]")
                .play()
                .hold(Play.EAST, 70);

        assertThat(play.saw("hazard")).isFalse();
        assertThat(play.world().hazards).extracting(hazard -> hazard.id).containsExactly("#2", "#3");
    }

    @Test
    void aBotTimesAFlameThatAScriptAdds() {
        Play play = Room.flat(12, 3)
                .with("'triggers': [{'do': [{'addHazard': "
                        + "{'id': 'jet', 'type': 'temp_fire', 'speed': 80, 'min': [6, 1, 0], 'max': [7, 3, 3]}}]}]")
                .with("'goal': {'min': [11, 0, 0], 'max': [12, 3, 3]}")
                .with("'walkthrough': [{'go': [5, 1.5]}, {'wait': 45}, {'time': 'jet'}, {'walk': [8, 1.5]}]")
                .play();

        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isTrue();
        assertThat(play.saw("hazard")).isFalse();
    }

    @Test
    void aBotRepeatsStepsUntilAFlagAndSkipsThemOnceItIsSet() {
        Play play = arena("'onDeath': [{'setFlag': 'won'}]", "'phases': []", "'health': 3", "'fixed': true")
                .with("'goal': {'min': [11, 0, 0], 'max': [12, 3, 5]}")
                .with(
                        "'walkthrough': [{'until': 'won', 'steps': [{'go': [7, 2]}, {'waitFor': {'of': 'boss', 'playing': 'idle'}},"
                                + "{'if': {'of': 'boss', 'health': 1}, 'steps': [{'strike': [8, 2]}]}]}, {'until': 'won', 'steps': [{'wait': 99999}]}]")
                .play();

        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isTrue();
        assertThat(play.damageTo("boss")).isNotEmpty();
    }
}
