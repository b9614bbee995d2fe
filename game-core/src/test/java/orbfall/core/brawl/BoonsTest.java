package orbfall.core.brawl;

import static orbfall.core.brawl.Shortcuts.awaitWave;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Button;
import orbfall.core.level.Boon;
import orbfall.core.world.Entity;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The player faces a bystander, and the wave's one foe stands beside that. */
class BoonsTest {
    private static final double BYSTANDER_X = 6.2;

    private static Play holding(String... ids) {
        Play play = Room.flat(24, 9)
                .start(5, 1, 4.5)
                .withTools()
                .entity("bystander", "dummy", BYSTANDER_X, 1, 4.5, "'health': 99")
                .hazard("'type': 'spikes', 'min': [20, 1, 0], 'max': [22, 1.5, 2]")
                .with("'brawl': {'circuit': true, 'spots': [[6.2, 1, 5.4]], 'foes': [{'model': 'dummy', 'cost': 4}]}")
                .play();
        for (Boon boon : play.world().level.arena().boons()) {
            if (List.of(ids).contains(boon.id())) {
                play.setFlag(boon.flag(), true).world().scripts.ofRoom.add(boon.onPick());
            }
        }
        awaitWave(play);
        return play.idle(1);
    }

    private static Entity foe(Play play) {
        return play.world().progress.wave.get(0);
    }

    private static Play beatFoe(Play play) {
        return play.damage(foe(play).id, 99).idle(90);
    }

    private static Play spikeFoe(Play play) {
        foe(play).body.place(new Vector3d(21, 1, 1));
        return play.idle(90);
    }

    private static Play combo(Play play) {
        for (int tick = 0; !play.player().isPlaying("attack_3"); tick++) {
            assertThat(tick).isLessThan(100);
            play.tap(Play.STRIKE);
        }
        return play.idle(120);
    }

    private static double shove(Play play) {
        return play.entity("bystander").position().distance(BYSTANDER_X, 1, 4.5);
    }

    private static double harm(Play play) {
        return 99 - play.entity("bystander").vitals.health;
    }

    private static Arguments raises(String boon, ToDoubleFunction<Play> measure) {
        return Arguments.of(boon, measure);
    }

    static Stream<Arguments> effects() {
        return Stream.of(
                raises("haymaker", play -> shove(combo(play))),
                raises(
                        "stomp",
                        play -> shove(play.hold(Play.JUMP, 14).tap(Play.STRIKE).idle(120))),
                raises("whirlwind", play -> shove(play.tap(Play.BOOMERANG).idle(120))),
                raises(
                        "battering_ram",
                        play -> shove(play.hold(Play.SHIELD, 2)
                                .hold(Play.SHIELD.with(Button.STRIKE), 2)
                                .idle(120))),
                raises("aftershock", play -> shove(spikeFoe(play))),
                raises("harvest", play -> spikeFoe(play.damage("player", 2)).player().vitals.health),
                raises("high_stakes", play -> spikeFoe(play).world().run.score),
                raises("last_word", play -> harm(beatFoe(play))),
                raises("cold_snap", play -> beatFoe(play).entity("bystander").isFrozen() ? 1 : 0),
                raises("wildfire", play -> harm(beatFoe(play))),
                raises("restless_dead", play -> harm(beatFoe(play))),
                raises("dead_weight", play -> foe(play).vitals.deathConfig.bits() & 4096),
                raises("kindling", play -> harm(play.tap(Play.STRIKE).idle(120))),
                raises("powder_kegs", play -> play.all("gift_keg").size()),
                raises("armourer", play -> play.all("sword").size()),
                raises("stout_heart", play -> play.player().vitals.health),
                raises("hailstorm", play -> play.world().run.gifts.contains("ice_shards") ? 1 : 0),
                raises("thunderclap", play -> harm(play.hold(Play.SHIELD.with(Button.USE), 2))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("effects")
    void eachBoonMakesItsDifference(String boon, ToDoubleFunction<Play> measure) {
        assertThat(measure.applyAsDouble(holding(boon))).isGreaterThan(measure.applyAsDouble(holding()) + 0.5);
    }

    @Test
    void noBoonIsLeftOutOfThatTest() {
        assertThat(holding().world().level.arena().boons())
                .filteredOn(boon -> !boon.flag().isEmpty())
                .extracting(boon -> (Object) boon.id())
                .hasSameElementsAs(effects().map(effect -> effect.get()[0]).toList());
    }

    @Test
    void whatTheDeadLeaveBehindHurtsOnlyEnemies() {
        Play play = holding("last_word", "wildfire", "restless_dead");
        play.player().body.place(new Vector3d(5.6, 1, 5.4));

        beatFoe(play).idle(60);

        assertThat(harm(play)).isPositive();
        assertThat(play.damageTo("player")).isEmpty();
    }
}
