package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.bot.Bot;
import orbfall.core.bot.Skill;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WardenTest {
    /** With no gifts and no tool but the icicle, as a run of false orbs might come. */
    private static Play arrive(int orbs, int seed) {
        Play play = Play.builtIn("lamp-room", seed);
        IntStream.range(0, orbs).forEach(id -> play.world().run.orbs.add(1000 + id));
        play.session.restartRoom();
        return play;
    }

    private static Play meet(int orbs) {
        Play play = arrive(orbs, 0);
        Bot bot = new Bot(Skill.EXACT, 0);
        while (!play.has("iron") || !play.entity("iron").body.grounded) {
            play.hold(bot.next(play.world()), 1);
        }
        return play;
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 36})
    void theBotBeatsHimWithHazardsThenCorpsesThenBombs(int orbs) {
        Play play = arrive(orbs, 0);

        assertThat(play.isFinishedBy(Skill.EXACT, 0)).isTrue();

        assertThat(play.saw("ending")).isTrue();
        assertThat(causes(play, "iron")).containsOnly("the land");
        assertThat(causes(play, "bone")).contains("warden_bones");
        assertThat(causes(play, "fire")).contains("bomb");
    }

    @Test
    void aClumsyPlayerBeatsHimAtThirtySix() {
        assertThat(IntStream.range(0, 20).filter(seed -> arrive(36, seed).isFinishedBy(Skill.CLUMSY, seed)))
                .hasSizeGreaterThanOrEqualTo(16);
    }

    @Test
    void hisHealthHisAttacksAndHisArenaGrowWithTheCount() {
        List<Play> fights = Stream.of(4, 12, 36).map(WardenTest::meet).toList();
        List<Integer> health =
                fights.stream().map(fight -> fight.entity("iron").vitals.health).toList();
        List<Integer> hazards =
                fights.stream().map(fight -> fight.world().hazards.size()).toList();
        List<Integer> stars = fights.stream().map(WardenTest::firstVolley).toList();

        for (List<Integer> measure : List.of(health, hazards, stars)) {
            assertThat(measure).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void neitherStrikesNorIceTouchHim() {
        Play play = meet(4).damage("iron", 99).damage("iron", 0, "'type': 'freeze'");

        assertThat(play.entity("iron").vitals.health).isEqualTo(12);
        assertThat(play.entity("iron").isFrozen()).isFalse();
    }

    @Test
    void aLostLifeDoesNotBringBackAPhaseThatWasWon() {
        Play play = arrive(4, 0);
        Bot bot = new Bot(Skill.EXACT, 0);
        while (!play.has("bone")) {
            play.hold(bot.next(play.world()), 1);
        }
        play.session.restartRoom();

        play.holdUntil(Input.move(0, -1), () -> play.world().progress.wavesCleared == 1);

        assertThat(play.world().age).isLessThan(60);
    }

    private static int firstVolley(Play fight) {
        fight.world().run.unharmed = true;
        fight.idleUntil(() -> !fight.all("star").isEmpty());
        return fight.all("star").size();
    }

    /** The models that have hurt a phase. */
    private static List<Object> causes(Play play, String phase) {
        Map<Object, Object> models = new HashMap<>();
        play.events("spawned").forEach(event -> models.put(event.get("entity"), event.get("model")));
        return play.events("hit", phase).stream()
                .filter(hit -> (double) hit.get("damage") > 0)
                .map(hit -> models.getOrDefault(hit.get("by"), "the land"))
                .toList();
    }
}
