package orbfall.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.BotType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.Staging;
import org.junit.jupiter.api.Test;

/** Scenes, questions, and the actions that direct actors and the camera. */
class SceneScriptTest {
    private static Room withScript(String script) {
        return Room.flat(20, 5).start(2, 1, 2).with("'triggers': [{'do': [" + script + "]}]");
    }

    @Test
    void aSceneOutlastsAnotherThatEndsInTheTickWhenItWakes() {
        Play play = Room.flat(20, 5)
                .entity("brief", "pot", 5, 1, 1, "'onInit': [{'scene': [{'wait': 10}]}]")
                .entity("long", "pot", 7, 1, 1, "'onInit': [{'scene': [{'wait': 10}, {'wait': 50}]}]")
                .play();

        assertThat(play.idleUntil(() -> !play.world().staging.isScene)).isEqualTo(60);
    }

    @Test
    void inASceneThePlayerOnlyWatchesAndNobodyAttacks() {
        Play play = withScript("{'scene': [{'wait': 200}]}")
                .entity("guard", "sentry", 3, 1, 2)
                .play()
                .idle(1);
        double before = play.at().x();

        play.hold(Input.move(-1, 0).with(Button.STRIKE), 195);

        assertThat(play.at().x()).isEqualTo(before);
        assertThat(play.saw("hit")).isFalse();
        assertThat(play.idle(120).damageTo("player")).isNotEmpty();
    }

    @Test
    void aSceneWaitsForItsLinesAndThenGivesTheCameraBack() {
        Play play = withScript("{'camera': [9, 1, 1]}, {'scene': [{'camera': 'it'}, {'fade': 'white'}, {'talk': 'Hi'},"
                        + "{'signal': 'read'}]}, {'camera': [5, 1, 1], 'distance': 12}")
                .entity("it", "pot", 9, 1, 2)
                .play()
                .idle(300);
        Staging staging = play.world().staging;
        assertThat(staging.shot().subject).isSameAs(play.entity("it"));
        assertThat(play.signals()).isEmpty();

        play.tap(Play.USE);

        assertThat(play.signals()).containsExactly("read");
        assertThat(staging.isScene).isFalse();
        assertThat(staging.fade).isNull();
        assertThat(staging.shot().framing.distance()).isEqualTo(12);
    }

    @Test
    void aSceneOutlastsTheEntityThatBeganIt() {
        Play play = Room.flat(9, 3)
                .entity(
                        "it",
                        "dummy",
                        5,
                        1,
                        1,
                        "'onInit': [{'scene': [{'wait': 2}, {'kill': '@self'}, {'wait': 9}, {'signal': 'end'}]}]")
                .play()
                .idle(12);

        assertThat(play.signals()).containsExactly("end");
        assertThat(play.world().staging.isScene).isFalse();
    }

    @Test
    void theStickPicksAnAnswerAndSoDoesAClick() {
        Room room = withScript("{'ask': 'Well?', 'choices': [{'text': 'A', 'do': [{'signal': 'a'}]},"
                + "{'text': 'B', 'do': [{'signal': 'b'}]}, {'text': 'C', 'do': [{'signal': 'c'}]}]}");

        assertThat(room.play().idle(30).tap(Play.USE).signals()).containsExactly("a");
        assertThat(room.play().idle(30).hold(Input.move(0, 1), 40).tap(Play.USE).signals())
                .containsExactly("b");

        Play clicked = room.play().idle(30);
        clicked.session.choose(3);
        assertThat(clicked.world().dialogue.open).isTrue();
        clicked.session.choose(2);
        assertThat(clicked.signals()).containsExactly("c");
    }

    @Test
    void aShopAsksChecksThePurseAndTakesItsPrice() {
        String sale = "{'if': {'coins': 5}, 'then': [{'pay': 5}, {'signal': 'sold'}], 'else': [{'signal': 'poor'}]}";
        Room room = Room.flat(12, 3)
                .entity(
                        "shop",
                        "crate",
                        8,
                        1,
                        1.5,
                        "'fixed': true",
                        "'onUse': [{'ask': 'Pie?', 'choices': [{'text': 'No'}, {'text': 'Yes', 'do': [" + sale
                                + "]}]}]")
                .with("'walkthrough': [{'answer': 1}, {'use': 'shop'}, {'wait': 9}, {'use': 'shop'}, {'wait': 9}]")
                .with("'goal': {'min': [0, 0, 0], 'max': [0.4, 3, 3]}")
                .start(3, 1, 1.5);
        Play play = room.play();
        play.world().run.coins = 7;

        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isTrue();

        assertThat(play.signals()).containsExactly("sold", "poor");
        assertThat(play.world().run.coins).isEqualTo(2);
    }

    @Test
    void aMoveLeapsAndArrivesOnTimeEvenIfTheThingIsFixed() {
        for (String body : List.of("'fixed': true", "'fixed': false")) {
            Play play = withScript("{'move': 'it', 'to': [15, 1, 2], 'ticks': 40, 'arc': 3}")
                    .entity("it", "dummy", 9, 1, 2, body)
                    .play()
                    .idle(21);
            assertThat(play.entity("it").position().distance(12, 4, 2)).isLessThan(1e-6);

            assertThat(play.idle(60).entity("it").position().distance(15, 1, 2)).isLessThan(1e-6);
        }
    }

    @Test
    void aMovingPlatformCarriesItsRider() {
        Play play = withScript("{'wait': 30}, {'move': 'raft', 'to': [12, 3, 2], 'ticks': 60}")
                .entity("raft", "platform", 2, 1, 2)
                .start(2, 3, 2)
                .play()
                .idle(100);

        assertThat(play.at().x()).isCloseTo(12, within(0.01));
    }

    @Test
    void anAnimationThatIsPlayedRunsItsEventsFacingWhereItWasTurned() {
        Play play = withScript("{'face': '@player', 'target': 'it'}, {'play': 'spit', 'target': 'it'}")
                .entity(
                        "it",
                        "dummy",
                        9,
                        1,
                        2,
                        "'animations': {'spit': {'events': [{'frame': 5, 'do': [{'spawn': 'star', 'id': 'shot', 'velocity': [0.1, 0, 0]}]}]}}")
                .play()
                .idle(10);

        assertThat(play.session.warnings()).isEmpty();
        assertThat(play.entity("shot").body.course.x).isEqualTo(-0.1);
        assertThat(play.idle(30).entity("it").isPlaying("idle")).isTrue();
    }

    @Test
    void misspeltNamesEarnWarnings() {
        Play play = withScript(
                        "{'play': 'idel', 'target': '@player'}, {'removeHazard': 'pnod'}, {'setVar': 'count', 'value': 1},"
                                + "{'if': {'var': 'cuont'}}")
                .hazard("'id': 'pond', 'type': 'water', 'min': [9, 0, 0], 'max': [10, 2, 3]")
                .play();

        assertThat(String.join("\n", play.session.warnings()))
                .contains("Did you mean \"idle\"", "Did you mean \"pond\"", "Did you mean \"count\"");
    }
}
