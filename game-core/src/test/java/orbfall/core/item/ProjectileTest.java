package orbfall.core.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.json.Words;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.world.Entity;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectileTest {
    private static final String DART =
            "'mode': 'projectile', 'size': [0.2, 0.2, 0.2], 'lifetime': 200, 'damage': 2, 'hitPause': 5,"
                    + " 'hitSoundName': 'thud', 'hitSoundPack': 'darts', 'hitSoundChannel': 3";

    private static Room range() {
        return Room.flat(30, 9)
                .model("dart", DART)
                .entity("target", "dummy", 12, 1, 5.5, "'health': 99", "'fixed': true");
    }

    private static Play fire(Play play, String model, String options) {
        return play.call("'call': 'spawn', 'model': '" + model
                + "', 'at': [8, 1.5, 5.5], 'options': {'id': 'shot', 'velocity': [0.25, 0, 0]" + options + "}");
    }

    /** The damage, the hit pause and the sound of the one hit. */
    private static List<Object> hitOf(Play play) {
        play.idleUntil(() -> play.saw("hit"));
        Map<String, Object> sound = play.events("sound").get(0);
        return List.of(
                play.damageTo("target").get(0),
                play.entity("target").vitals.hitPause,
                sound.get("name"),
                sound.get("pack"),
                sound.get("channel"));
    }

    @Test
    void aProjectileHitsWithItsOwnFields() {
        assertThat(hitOf(fire(range().play(), "dart", ""))).containsExactly(2.0, 5, "thud", "darts", 3.0);
    }

    @Test
    void anEventWithIsProjectileOverridesEachFieldEvenWithZero() {
        String all =
                ", 'isProjectile': true, 'damage': 0, 'hitPause': 0, 'hitSoundName': 'ping', 'hitSoundPack': 'bells', 'hitSoundChannel': 0";

        assertThat(hitOf(fire(range().play(), "dart", all))).containsExactly(0.0, 0, "ping", "bells", 0.0);
        assertThat(hitOf(fire(range().play(), "dart", ", 'isProjectile': true, 'damage': 7")))
                .containsExactly(7.0, 5, "thud", "darts", 3.0);
    }

    @Test
    void withoutIsProjectileTheEventsFiveAreIgnored() {
        assertThat(hitOf(fire(
                        range().play(), "dart", ", 'damage': 7, 'hitPause': 1, 'hitSoundName': 'ping', 'health': 2")))
                .containsExactly(2.0, 5, "thud", "darts", 3.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"apple", "pot", "knife", "tree", "bomb", "cinder"})
    void isProjectileMakesAnyItemOne(String model) {
        Play play = fire(range().play(), model, ", 'isProjectile': true, 'damage': 4, 'lifetime': 99")
                .idle(8);
        assertThat(play.entity("shot").position()).isEqualTo(new Vector3d(10, 1.5, 5.5));

        assertThat(play.idle(20).damageTo("target")).containsExactly(4.0);
        assertThat(play.kills("shot")).containsExactly("autokill_attack_hit");
    }

    @Test
    void twoMovesFireOneModelDifferentlyAndLeaveItUnchanged() {
        Play play = Room.flat(16, 3)
                .sturdy()
                .entity("foe", "juggler", 7.5, 1, 1.5, "'moves': ['attack', 'heave']")
                .play();
        Model before = play.world().level.catalog().get("knife");
        List<Double> speeds = new ArrayList<>();

        for (int shot = 0; shot < 2; shot++) {
            play.idleUntil(() -> !play.all("knife").isEmpty());
            speeds.add(play.all("knife").get(0).body.velocity.length());
            play.idleUntil(() -> play.all("knife").isEmpty());
        }

        assertThat(speeds.get(0)).isCloseTo(0.16, within(1e-9));
        assertThat(speeds.get(1)).isCloseTo(0.08, within(1e-9));
        assertThat(play.damageTo("player")).containsExactly(1.0, 2.0);
        Model after = play.spawn("plain", "knife", 3, 1, 1).entity("plain").model;
        assertThat(after)
                .isEqualTo(before)
                .matches(knife -> knife.is(ItemMode.WEAPON) && knife.impact().damage() == 3);
    }

    @Test
    void hitPauseFreezesTheProjectileAndItsVictimButNotItsOwner() {
        Play play = range().model("drill", "'extends': 'dart', 'removeOnHit': false")
                .entity(
                        "owner",
                        "dummy",
                        9,
                        1,
                        5.5,
                        "'onInit': [{'spawn': 'drill', 'positionOffset': [0, 0.5, 0], 'velocity': [0.25, 0, 0]}]")
                .play();
        play.idleUntil(() -> play.saw("hit"));
        double x = play.all("drill").get(0).position().x();

        assertThat(play.entity("owner").vitals.hitPause).isZero();
        assertThat(play.idle(5).all("drill").get(0).position().x()).isEqualTo(x);
        assertThat(play.idle(1).all("drill").get(0).position().x()).isGreaterThan(x);
    }

    private static List<Vector3d> flight(String script, int ticks) {
        Play play = Room.flat(30, 9)
                .model("dart", DART + ", 'animations': {'idle': {'loop': true, 'script': [" + script + "]}}")
                .play();
        Entity shot = fire(play, "dart", "").entity("shot");
        return IntStream.range(0, ticks)
                .mapToObj(tick -> {
                    play.idle(1);
                    return new Vector3d(shot.position());
                })
                .toList();
    }

    @Test
    void withAScriptOnlyTheScriptMovesIt() {
        assertThat(flight("{'setFlag': 'x'}", 10)).containsOnly(new Vector3d(8, 1.5, 5.5));
    }

    @Test
    void theBuiltInScriptsArcWaveAndOrbit() {
        List<Vector3d> arc = flight("{'call': 'arc', 'args': {'gravity': 0.01}}", 5);
        assertThat(arc.get(4).distance(9, 1.5 - 0.1, 5.5)).isLessThan(1e-9);

        List<Vector3d> wave = flight("{'call': 'wave', 'args': {'width': 2, 'period': 40}}", 41);
        assertThat(List.of(wave.get(10).z, wave.get(20).z, wave.get(30).z))
                .usingElementComparator((a, b) -> Math.abs(a - b) < 1e-9 ? 0 : 1)
                .containsExactly(7.5, 5.5, 3.5);

        List<Vector3d> orbit = flight("{'call': 'orbit', 'args': {'radius': 2, 'speed': 0.2}}", 70)
                .subList(1, 70);
        assertThat(orbit)
                .allSatisfy(at -> assertThat(at.distance(8, 1.5, 5.5)).isCloseTo(2, within(1e-9)))
                .anyMatch(at -> at.x < 6.1)
                .anyMatch(at -> at.x > 9.9);
    }

    @Test
    void aHostsScriptCanMoveIt() {
        Game game = new Game();
        game.defineScript(
                "climb",
                context ->
                        game.steer((String) context.get("entity"), new double[] {0, (Double) context.get("age"), 0}));
        game.load(Room.flat(9, 3)
                .model("dart", DART + ", 'animations': {'idle': {'script': [{'call': 'climb'}]}}")
                .entity("shot", "dart", 5, 2, 1)
                .text());

        game.step(4);

        assertThat((List<?>) game.state().get("entities"))
                .last()
                .satisfies(shot -> assertThat(((Map<?, ?>) shot).get("at")).isEqualTo(List.of(5.0, 8.0, 1.0)));
    }

    private static List<String> warningsOf(String definition) {
        return Room.flat(4, 3).model("it", definition).play().session.warnings();
    }

    @Test
    void aBombThatCannotExplodeIsAWarning() {
        assertThat(warningsOf("'mode': 'bomb'")).singleElement().asString().contains("models.it.mode", "only vanishes");
    }

    @Test
    void noTimeLimitOnAProjectileIsAWarning() {
        assertThat(warningsOf("'mode': 'projectile'"))
                .singleElement()
                .asString()
                .contains("models.it.lifetime", "no time limit");
        assertThat(warningsOf("'onInit': [{'spawn': 'apple', 'isProjectile': true}]"))
                .singleElement()
                .asString()
                .contains("onInit[0].lifetime");
        assertThat(warningsOf("'onInit': [{'spawn': 'star', 'lifetime': 0}]")).hasSize(1);
        assertThat(warningsOf("'onInit': [{'spawn': 'apple', 'lifetime': 0}]")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'behaviour': 'melee'", "'killOnFall': true", "'deathConfig': 'default'", "'mercy': 5"})
    void soIsAFightersSettingOnAnItem(String field) {
        assertThat(warningsOf("'extends': 'coin', " + field))
                .singleElement()
                .asString()
                .contains("a fighter's setting");
        assertThat(warningsOf("'extends': 'sentry', " + field)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "scenery, 2",
        "pickup, 4",
        "weapon, 6",
        "container, 8",
        "projectile, 10",
        "debris, 12",
        "bomb, 14",
        "effect, 16",
        "helper, 18"
    })
    void aModeIsGivenByNameOrNumberAndAnyOtherIsAnErrorThatListsThem(String name, int number) {
        Play play = Room.flat(9, 3)
                .entity("a", "coin", 6, 1, 1, "'mode': " + number)
                .entity("b", "coin", 7, 1, 1, "'mode': '" + name + "'")
                .play();

        assertThat(List.of(play.entity("a").model.mode(), play.entity("b").model.mode()))
                .extracting(Words::of)
                .containsOnly(name);
        assertThatThrownBy(() -> warningsOf("'mode': " + (number + 1))).hasMessageContaining(name + " " + number);
        assertThatThrownBy(() -> warningsOf("'mode': 'hat'")).hasMessageContaining(name);
    }
}
