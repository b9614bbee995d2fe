package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Share;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The last fight. {@link EndingScenesTest} has what follows it. */
@Execution(ExecutionMode.CONCURRENT)
class WardenTest {
    /** With no gifts and no tool but the icicle, as a run of false orbs might come. */
    private static Play arrive(int orbs, int seed, String... flags) {
        Play play = Play.builtIn("lamp-room", seed);
        IntStream.range(0, orbs).forEach(id -> play.world().run.orbs.add(1000 + id));
        play.world().run.flags.addAll(List.of(flags));
        play.session.restartRoom();
        return play;
    }

    static Play playUntil(Play play, BooleanSupplier condition) {
        Bot bot = new Bot(BotType.EXACT, 0);
        for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
            assertThat(ticks).isLessThan(Trial.PATIENCE);
            play.hold(bot.next(play.world()), 1);
        }
        return play;
    }

    /** Plays until a form's fight begins. */
    private static Play meet(Play play, String form) {
        return playUntil(play, () -> play.has(form) && !play.world().staging.isScene);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 36})
    void theBotBeatsEachFormByItsIdeasWithNoFall(int orbs) {
        Play play = arrive(orbs, 0);

        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isTrue();
        assertThat(play.saw("ending")).isTrue();
        assertThat(play.events("hazard", "player")).isEmpty();
        assertThat(play.events("died", "player")).isEmpty();
        assertThat(causes(play, "iron")).containsOnly("bared_face");
        assertThat(causes(play, "bone")).startsWith("stuck_hand", "stuck_hand").endsWith("freed_soul");
        assertThat(causes(play, "fire")).containsOnly("lofted_bomb");
    }

    static Stream<Integer> shareOfOrbCounts() {
        return Share.third(0, Stream.of(4, 12, 36));
    }

    @ParameterizedTest
    @MethodSource("shareOfOrbCounts")
    void aClumsyPlayerBeatsHim(int orbs) {
        assertThat(IntStream.range(0, 20)
                        .filter(seed -> arrive(orbs, seed).isFinishedBy(BotType.CLUMSY, seed))
                        .limit(16))
                .hasSize(16);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 36})
    void noFormIsWonByStandingStillByMashingOrByTheBluntBot(int orbs) {
        assertThat(BossTrial.startsOfPhases(arrive(orbs, 0))).hasSize(3);
        assertThat(BossTrial.phasesWonWithoutTheIdea(arrive(orbs, 0))).isEmpty();
    }

    @Test
    void hisHealthHisAttacksAndHisArenaGrowWithTheCount() {
        List<Play> fights =
                Stream.of(4, 12, 36).map(orbs -> meet(arrive(orbs, 0), "iron")).toList();
        List<Integer> health =
                fights.stream().map(fight -> fight.entity("iron").vitals.health).toList();
        List<Integer> hazards =
                fights.stream().map(fight -> fight.world().hazards.size()).toList();
        List<Integer> sparks = fights.stream().map(WardenTest::firstVolley).toList();

        for (List<Integer> measure : List.of(health, hazards, sparks)) {
            assertThat(measure).isSorted().doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @CsvSource({"iron, 12", "bone, 12", "fire, 15"})
    void noStrikeFireIceOrBlastTouchesHim(String form, int health) {
        Play play = meet(arrive(4, 0), form);
        for (String type : List.of("normal", "burn", "freeze", "blast")) {
            play.damage(form, 99, "'type': '" + type + "'");
        }

        assertThat(play.entity(form).vitals.health).isEqualTo(health);
        assertThat(play.entity(form).isFrozen()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"iron", "bone", "fire"})
    void aLostLifeBringsBackNeitherAFormThatWasWonNorItsLines(String form) {
        Play play = meet(arrive(4, 0), form);

        play.session.restartRoom();
        play.holdUntil(Input.move(0, -1), () -> play.world().progress.boss() != null);
        assertThat(play.world().progress.boss().id).isEqualTo(form);

        // Nobody turns a page, so a line would hold the scene for ever.
        assertThat(play.idleUntil(() -> !play.world().staging.isScene)).isLessThan(200);
        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"warden-iron-down, 2", "warden-iron-down warden-bone-down, 1", "warden-beaten, 3"})
    void aSaveOfTheFirstReleaseGoesOnWithTheFormsThatAreLeft(String flags, int forms) {
        Play play = arrive(4, 0, flags.split(" "));

        assertThat(BossTrial.startsOfPhases(play)).hasSize(forms);
        assertThat(play.world().progress.ending).isNotNull();
    }

    @Test
    void aBombOnACopyBreaksOnlyTheCopy() {
        Play play = arrive(4, 0, "warden-iron-down", "warden-bone-down", "warden-copies-met");
        playUntil(play, () -> play.all("false_colossus").size() == 2);
        play.world().run.unharmed = true;
        int health = play.entity("fire").vitals.health;
        double copy = play.all("false_colossus").get(0).position().x();

        play.spawn(
                "shot", "caught_bomb", copy, 4, play.entity("geyser").position().z());
        play.idle(200);

        assertThat(play.all("false_colossus")).hasSize(1);
        assertThat(play.entity("fire").vitals.health).isEqualTo(health);
    }

    @Test
    void twoBombsInARowStillLeaveAGeyserBeforeEachCopy() {
        Play play = meet(arrive(36, 0, "warden-iron-down", "warden-bone-down"), "fire");

        play.damage("fire", 5, "'type': 'pierce'").idle(30).damage("fire", 5, "'type': 'pierce'");
        play.idleUntil(() -> !play.all("false_colossus").isEmpty());

        assertThat(play.all("steam_vent")).hasSize(3);
    }

    private static int firstVolley(Play fight) {
        fight.idleUntil(() -> !fight.all("storm_spark").isEmpty());
        return fight.all("storm_spark").size();
    }

    /** The models that have hurt a form. */
    private static List<Object> causes(Play play, String form) {
        Map<Object, Object> models = new HashMap<>();
        play.events("spawned").forEach(event -> models.put(event.get("entity"), event.get("model")));
        return play.events("hit", form).stream()
                .filter(hit -> (double) hit.get("damage") > 0)
                .map(hit -> models.getOrDefault(hit.get("by"), "the land"))
                .toList();
    }
}
