package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import orbfall.core.json.Words;
import orbfall.core.model.HazardType;
import orbfall.core.world.Entity;
import orbfall.core.world.RespawnState;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What each type of hazard does to the player, to a follower and to any other body. */
class HazardTypesTest {
    /** From x = 6 to 9, on level ground. A flame is lit from its fifth tick. */
    private static String hazard(String type) {
        return "'id': 'it', 'type': '" + type
                + "', 'min': [6, 0.5, 0], 'max': [9, 1.4, 3], 'holdSpace': -3, 'speed': 5";
    }

    private static Play meet(Room room, String type, String id) {
        Play play = room.play().addHazard(hazard(type));
        play.idleUntil(() -> !play.events("hazard", id).isEmpty());
        return play;
    }

    private static Room room() {
        return Room.flat(16, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "spikes, hurt, 1, 45, 0", "walkable_spike, hurt, 1, 45, 0", "temp_fire, hurt, 1, 45, 0",
        "water, splash, -3, 26, 1", "honey, honey, -3, 45, 1", "hole, fall, -3, 26, 0"
    })
    void thePlayerIsHeldAndThenPutBack(String type, String sound, double height, int animation, int splashes) {
        Play play = room().hazard(hazard(type)).play();
        play.holdUntil(Play.EAST, () -> play.saw("hazard"));

        assertThat(play.at().y()).isEqualTo(height);
        assertThat(play.cues(EventType.CAUGHT)).containsExactly(sound);
        assertThat(play.cues(EventType.SPLASHED)).hasSize(splashes);
        int shown = play.holdUntil(
                Play.EAST, () -> play.world().firstPlayer().respawn.phase != RespawnState.Phase.ANIMATION);
        assertThat(shown).isEqualTo(animation);
        assertThat(shown + play.holdUntil(Play.EAST, () -> play.world().hold() == null))
                .isLessThanOrEqualTo(100);
        assertThat(play.at().x()).isLessThanOrEqualTo(5.5);
        assertThat(play.events("hazard")).hasSize(1);
        assertThat(play.player().vitals.health).isEqualTo(5);
    }

    @Test
    void aHoleSoundsOfSandInASandPit() {
        Play play = room().with("'sandPit': true").hazard(hazard("hole")).play().hold(Play.EAST, 60);

        assertThat(play.cues(EventType.CAUGHT)).containsExactly("sand");
    }

    @Test
    void aFunnelDrawsThePlayerThroughAWallToItsMiddle() {
        Play play = Room.strip("2222222922")
                .hazard(hazard("sand_funnel") + ", 'centerPoint': [8.5, 1, 1.5]")
                .play();
        play.holdUntil(Play.EAST, () -> play.world().firstPlayer().respawn.phase == RespawnState.Phase.FADE_OUT);

        assertThat(play.at().distance(8.5, 1, 1.5)).isBetween(0.45, 0.5);
        assertThat(play.cues(EventType.CAUGHT)).containsExactly("sand");
    }

    @Test
    void aFunnelLetsGoAfterTwoSecondsHoweverFarItsMiddle() {
        Play play = room().hazard(hazard("sand_funnel") + ", 'centerPoint': [900, 1, 1.5]")
                .play();
        play.holdUntil(Play.EAST, () -> play.saw("hazard"));

        assertThat(play.idleUntil(() -> play.world().firstPlayer().respawn.phase == RespawnState.Phase.FADE_OUT))
                .isEqualTo(120);
    }

    @ParameterizedTest
    @CsvSource({"spikes, true", "walkable_spike, false", "temp_fire, true", "water, true"})
    void theShieldHelpsOnlyOnThorns(String type, boolean isCaught) {
        Play play = room().withTools().hazard(hazard(type)).play().hold(Play.EAST.with(Button.SHIELD), 200);

        assertThat(play.saw("hazard")).isEqualTo(isCaught);
    }

    @Test
    void thornsAreOffForEveryoneWhileThePlayerShieldsAndTakeWhoeverIsOnThemAfter() {
        Play play = room().withTools()
                .hazard(hazard("walkable_spike"))
                .entity("foe", "dummy", 8.5, 1, 0.5)
                .play();
        play.holdUntil(Play.EAST.with(Button.SHIELD), () -> play.at().x() > 7);
        assertThat(play.saw("hazard")).isFalse();

        assertThat(play.idle(1).events("hazard"))
                .extracting(event -> event.get("entity"))
                .containsExactly("player", "foe");
    }

    @Test
    void aFlameStartsUnlitAndTogglesEverySoManyTicks() {
        Play play = room().hazard(hazard("temp_fire"))
                .hazard(hazard("temp_fire") + ", 'id': 'late', 'delay': 2")
                .play();
        StringBuilder lit = new StringBuilder();
        StringBuilder late = new StringBuilder();

        for (int tick = 0; tick < 20; tick++, play.idle(1)) {
            lit.append(play.hazard("it").lit ? '#' : '.');
            late.append(play.hazard("late").lit ? '#' : '.');
        }

        assertThat(lit).hasToString(".....#####.....#####");
        assertThat(late).hasToString(".......#####.....###");
    }

    @ParameterizedTest
    @CsvSource({
        "spikes, true",
        "sand_funnel, false",
        "water, true",
        "hole, true",
        "walkable_spike, true",
        "honey, true",
        "temp_fire, false"
    })
    void aFollowerIsReturnedOrStays(String type, boolean isReturned) {
        Play play = room().start(7.5, 1, 1.5)
                .model("tuck", "'extends': 'tuck', 'speed': 0")
                .with("'player': {'followers': ['tuck']}")
                .play();
        play.holdUntil(Play.EAST, () -> play.at().x() > 11);
        Entity tuck = play.all("tuck").get(0);

        play.addHazard(hazard(type)).idle(20);

        assertThat(tuck.position().x() > 10).isEqualTo(isReturned);
        assertThat(play.events("hazard", tuck.id)).hasSize(isReturned ? 1 : 0);
        assertThat(tuck.isPresent()).isTrue();
    }

    @Test
    void aFollowerWaitsForItsLeaderToLand() {
        Play play = room().start(7.5, 1, 1.5)
                .model("tuck", "'extends': 'tuck', 'speed': 0")
                .with("'player': {'followers': ['tuck']}")
                .play();
        play.hold(Play.EAST, 40).hold(Play.JUMP, 2).addHazard(hazard("water")).hold(Play.JUMP, 15);
        assertThat(play.all("tuck").get(0).isPresent()).isFalse();

        assertThat(play.idle(30).all("tuck").get(0).isPresent()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "spikes, true",
        "sand_funnel, false",
        "water, true",
        "hole, true",
        "walkable_spike, false",
        "honey, false",
        "temp_fire, false"
    })
    void aPlacedEnemyIsReturnedAndPerhapsThawed(String type, boolean thaws) {
        Play play = room().entity("foe", "dummy", 2.6, 1, 1.5)
                .hazard(hazard(type) + ", 'min': [5, 0.5, 0]")
                .play();
        play.damage("foe", 0, "'type': 'freeze'").tap(Play.STRIKE);
        play.idleUntil(() -> play.saw("hazard"));

        assertThat(play.entity("foe").position().y()).isEqualTo(-3);
        assertThat(play.entity("foe").isFrozen()).isEqualTo(!thaws);
        assertThat(play.cues(EventType.SPLASHED)).hasSize(type.equals("water") || type.equals("honey") ? 1 : 0);
        assertThat(play.idleUntil(() -> play.entity("foe").position().x() == 2.6))
                .isEqualTo(120);
    }

    @ParameterizedTest
    @EnumSource(HazardType.class)
    void oneThatWasSpawnedIsKilled(HazardType type) {
        Play play = room().hazard(hazard(Words.of(type)))
                .play()
                .spawn("foe", "dummy", 7.5, 1, 1.5)
                .idle(10);

        assertThat(play.kills("foe")).containsExactly("take_damage_common_pit");
    }

    @ParameterizedTest
    @CsvSource({
        "spikes, false",
        "sand_funnel, true",
        "water, true",
        "hole, true",
        "walkable_spike, false",
        "honey, true",
        "temp_fire, false"
    })
    void theDeadStayOnSpikesAndInFireAndAreLostElsewhere(String type, boolean isLost) {
        Play play = room().entity("bones", "rattler", 7.5, 1, 1.5, "'killOnFall': false")
                .play()
                .damage("bones", 9)
                .idle(40);

        play.addHazard(hazard(type)).idle(200);

        assertThat(play.kills("bones")).isEqualTo(isLost ? List.of("pit") : List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "spikes, suicide",
        "walkable_spike, suicide",
        "temp_fire, suicide",
        "sand_funnel, take_damage_common_pit",
        "water, take_damage_common_pit",
        "hole, take_damage_common_pit",
        "honey, take_damage_common_pit"
    })
    void killOnFallDiesInAnyTypeFlierOrNot(String type, String trigger) {
        for (String flight : List.of("'height': 0", "'height': 0.1, 'minHeight': 0.1")) {
            Play play = meet(room().entity("foe", "dummy", 7.5, 1.1, 1.5, "'killOnFall': true", flight), type, "foe")
                    .idle(300);

            assertThat(play.kills("foe")).containsExactly(trigger);
            assertThat(play.events("died", "foe")).hasSize(trigger.equals("suicide") ? 1 : 0);
            assertThat(play.events("hazard", "foe")).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource(HazardType.class)
    void aLooseItemIsDestroyedByAllButThornsAndAPlacedOneByNone(HazardType type) {
        for (String model : List.of("coin", "pot", "bomb")) {
            Play play = room().hazard(hazard(Words.of(type)))
                    .entity("placed", model, 6.5, 1, 1.5)
                    .play()
                    .spawn("loose", model, 8, 1, 1.5)
                    .idle(20);

            assertThat(play.has("placed")).as(model).isTrue();
            assertThat(play.has("loose")).as(model).isEqualTo(type == HazardType.WALKABLE_SPIKE);
        }
    }

    @Test
    void anEssentialItemGoesBackToItsStart() {
        Play play = room().start(3.5, 1, 1.5)
                .hazard(hazard("water"))
                .entity("key", "pot", 4.4, 1, 1.5, "'essential': true")
                .play();
        play.idle(1).tap(Play.USE).tap(Play.USE).idle(200);

        assertThat(play.events("hazard", "key")).hasSize(1);
        assertThat(play.entity("key").position()).isEqualTo(new Vector3d(4.4, 1, 1.5));
    }

    @ParameterizedTest
    @CsvSource({", 1", "cutscene, 1", "pause, 0"})
    void debrisInWaterIsRemovedWithASplashExceptInAPause(String hold, int splashes) {
        Play play = room().hazard(hazard("water"))
                .play()
                .impose(hold)
                .spawn("chip", "cinder", 7.5, 1, 1.5)
                .idle(1);

        assertThat(play.has("chip")).isFalse();
        assertThat(play.cues(EventType.SPLASHED)).hasSize(splashes);
    }

    @Test
    void thePlayerCanDieOnSpikesAndLiesThere() {
        Play play = room().hazard(hazard("spikes") + ", 'damage': 5").play();
        play.holdUntil(Play.EAST, () -> play.saw("died"));

        assertThat(play.idle(20).world().hold()).isNull();
        assertThat(play.idle(60).kills("player")).containsExactly("player_death");
        assertThat(play.events("hazard")).hasSize(1);
    }
}
