package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Run;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The hub changes as orbs come home. */
class LighthouseTest {
    private static final List<Integer> ORBS_OF_STAGES = List.of(1, 2, 5, 8, 12);

    private static Play arriveWith(int orbs, Consumer<Run> history) {
        Play play = Play.builtIn("lighthouse", 0);
        IntStream.range(0, orbs).forEach(play.world().run.orbs::add);
        history.accept(play.world().run);
        play.session.restartRoom();
        return play;
    }

    private static Play settledWith(int orbs, Consumer<Run> history) {
        Play play = arriveWith(orbs, history);
        listen(play, 0);
        return play;
    }

    private static Play settledWith(int orbs) {
        return settledWith(orbs, run -> {});
    }

    /** Lets six seconds pass, reading every line and giving one answer, counted from 0, to every question. */
    private static String listen(Play play, int answer) {
        List<String> heard = new ArrayList<>();
        for (int tick = 0; tick < 360; tick++) {
            Dialogue.Line line = play.world().dialogue.shown();
            if (line != null && !heard.contains(line.text())) {
                heard.add(line.text());
            }
            if (line != null && !line.choices().isEmpty()) {
                play.world().dialogue.choice = answer;
            }
            play.hold(line != null && tick % 2 == 0 ? Play.USE : Input.NONE, 1);
        }
        return String.join(" ", heard);
    }

    private static String talkTo(Play play, String id, int answer) {
        play.player().body.place(new Vector3d(play.entity(id).position()).add(0, 0, 1.3));
        return listen(play.idle(5).tap(Play.USE), answer);
    }

    private static Set<String> looks(Play play) {
        return play.world().entities.all().stream()
                .map(entity -> entity.model.look())
                .collect(Collectors.toSet());
    }

    @Test
    void eachStageHasItsOwnTowerSkyAndGreetingAndThingsThatTheOneBeforeLacked() {
        List<Play> stages =
                ORBS_OF_STAGES.stream().map(LighthouseTest::settledWith).toList();

        assertThat(stages.stream().map(play -> play.entity("tower").model.look()))
                .doesNotHaveDuplicates();
        assertThat(stages.stream().map(play -> play.world().staging.theme)).doesNotHaveDuplicates();
        assertThat(stages.stream().map(play -> talkTo(play, "tallow", 2))).doesNotHaveDuplicates();
        for (int stage = 1; stage < stages.size(); stage++) {
            Set<String> before = looks(stages.get(stage - 1));
            assertThat(looks(stages.get(stage)))
                    .filteredOn(look -> !before.contains(look))
                    .hasSizeGreaterThan(2);
        }
    }

    @Test
    void aNewStageIsShownInOneSceneAndOnlyOnce() {
        Play play = arriveWith(9, run -> {}).idle(5);
        assertThat(play.world().staging.isScene).isTrue();
        listen(play, 0);
        assertThat(play.world().staging.banner.text()).isEqualTo("The lamp turns");

        play.session.restartRoom();
        play.idle(5);

        assertThat(play.world().staging.isScene).isFalse();
        assertThat(play.entity("tower").model.look()).isEqualTo("lighthouse_lit");
    }

    @Test
    void theCupsShowWhichOrbsAreHomeAndWhichAreFalse() {
        Play play = settledWith(4, run -> run.falseOrbs.add(3));

        assertThat(play.all("socket_true"))
                .extracting(cup -> cup.id)
                .containsExactly("socket-0", "socket-1", "socket-2");
        assertThat(play.all("socket_false")).extracting(cup -> cup.id).containsExactly("socket-3");
        assertThat(play.all("socket")).hasSize(8);
    }

    @Test
    void tallowNamesTheFirstOrbThatIsMissing() {
        assertThat(talkTo(settledWith(1), "tallow", 0)).contains("Pyramid").doesNotContain("Vault");
        assertThat(talkTo(settledWith(7), "tallow", 0)).contains("Abyss");
        assertThat(talkTo(settledWith(11), "tallow", 0)).contains("great chest");
    }

    @Test
    void flitHasNewsOfABeatenGuardianAndThenARumourOfTheNext() {
        Play play = settledWith(2, run -> run.setFlag("sphinx-beaten", true));

        assertThat(talkTo(play, "flit", 0)).contains("You beat the sphinx");
        assertThat(talkTo(play, "flit", 0)).contains("serpent");
    }

    @Test
    void everyGuardianFlagThatTheFolkReadIsAnotherRooms() {
        String otherRooms = Room.CONTENT.rooms.stream()
                .filter(room -> !room.equals("lighthouse"))
                .map(Room.CONTENT::room)
                .collect(Collectors.joining());
        List<String> flags = Pattern.compile("\"(?!flit-)[a-z-]+-beaten\"")
                .matcher(Room.CONTENT.room("lighthouse"))
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();

        assertThat(flags).hasSize(6).allMatch(otherRooms::contains);
    }

    @Test
    void crumbSellsOnePieAtEachStageToWhoeverCanPay() {
        Play play = settledWith(2, run -> run.coins = 14);
        Run run = play.world().run;
        talkTo(play, "crumb", 0);
        assertThat(List.of(run.coins, run.lives)).containsExactly(14, 3);

        run.coins = 40;
        talkTo(play, "crumb", 0);
        talkTo(play, "crumb", 0);

        assertThat(List.of(run.coins, run.lives)).containsExactly(25, 4);
    }
}
