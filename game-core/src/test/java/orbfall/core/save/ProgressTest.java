package orbfall.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a player finds on coming back to the adventure. */
class ProgressTest {
    private final SharedStorage storage = new SharedStorage();

    private Tab open() {
        return new Tab(storage, TinyAdventure.CONTENT, launcher -> launcher.adventure(0));
    }

    private Tab inTheFarRoomWithOneLife() {
        Tab tab = open().take("purse");
        while (!tab.run().room.equals("far")) {
            tab.hold(Play.EAST, 1);
        }
        return tab.strikeDown().restart().strikeDown().restart();
    }

    @Test
    void whateverIsGainedOrSpentIsKeptAsItHappens() {
        Tab tab = open().take("purse").take("purse").take("spare_life").buyFalseOrb(6, 15);
        tab.spawn("coin", "'onPickup': [{'give': {'tools': ['boomerang']}}, {'setFlag': 'met'}]")
                .hold(Input.NONE, 1);

        Run run = open().run();

        assertThat(List.of(run.coins, run.lives)).containsExactly(6, 4);
        assertThat(run.falseOrbs).containsExactly(6);
        assertThat(run.tools).hasSize(1);
        assertThat(run.flags).containsExactly("met");
    }

    @Test
    void aFlagThatIsSwappedForAnotherInOneTickIsKept() {
        Tab tab = open();
        tab.play.setFlag("old", true);

        tab.save().play.setFlag("old", false).setFlag("new", true);
        tab.save();

        assertThat(open().run().flags).containsExactly("new");
    }

    @Test
    void aVisitToBrawlCostsTheAdventureNothing() {
        Tab tab = new Tab(storage, Room.CONTENT, launcher -> launcher.adventure(0)).take("purse");

        tab.open(launcher -> launcher.brawl(0)).take("coin").open(launcher -> launcher.adventure(0));

        assertThat(tab.run().coins).isEqualTo(10);
    }

    static Stream<String> roomsWithAnOrb() {
        return Room.CONTENT.rooms.stream()
                .filter(room -> Room.CONTENT.room(room).contains("\"model\": \"orb\""));
    }

    @ParameterizedTest
    @MethodSource("roomsWithAnOrb")
    void aRoomWhoseOrbIsTakenStaysWon(String room) {
        Tab tab = new Tab(storage, Room.CONTENT, launcher -> launcher.room(room, 0));
        Bot bot = new Bot(BotType.EXACT, 0);
        while (tab.run().orbs.isEmpty()) {
            assertThat(tab.run().tick).isLessThan(18_000);
            tab.hold(bot.next(tab.play.world()), 1);
        }

        Run again = new Tab(storage, Room.CONTENT, launcher -> launcher.room(room, 0)).run();

        assertThat(again.room).isEqualTo("lighthouse");
        assertThat(again.orbs).hasSize(1);
    }

    @Test
    void afterADeathInTheFirstRoomItsOrbStillOpensTheWayToTheHub() {
        Tab tab = open();
        assertThat(tab.play.session.canReturnToHub()).isFalse();

        tab.walk(Play.EAST).strikeDown().restart().play.session.returnToHub();

        assertThat(tab.run().room).isEqualTo("hub");
    }

    @Test
    void aLifeIsLostAtTheBlowWhetherThePageIsReloadedOrTheRoomRestarted() {
        open().strikeDown();
        Tab tab = open();
        assertThat(tab.run().lives).isEqualTo(2);

        assertThat(tab.strikeDown().restart().run().lives).isEqualTo(1);
        assertThat(open().run().lives).isEqualTo(1);
    }

    @Test
    void aReloadAtAnyTickOfAGameOverCostsHalfTheCoinsOnce() {
        Tab tab = inTheFarRoomWithOneLife().strikeDown();

        for (int tick = 0; tick < 300; tick++) {
            Run run = open().run();
            assertThat(List.of(run.room, run.lives, run.coins)).containsExactly("hub", 3, 5);
            tab.hold(Input.NONE, 1);
        }
        assertThat(tab.run().room).isEqualTo("hub");
    }

    @Test
    void soDoesARestart() {
        Run run = inTheFarRoomWithOneLife().strikeDown().restart().run();

        assertThat(List.of(run.room, run.lives, run.coins)).containsExactly("hub", 3, 5);
    }

    @Test
    void aRevivedPlayerKeepsTheLife() {
        Tab tab = open().strikeDown();

        tab.play.call("'call': 'revive', 'id': 'player'");
        tab.save();

        assertThat(open().run().lives).isEqualTo(Run.FULL_LIVES);
    }

    @Test
    void aRunThatANewGameReplacedCanBeBroughtBackAndThenSoCanTheNewOne() {
        Tab tab = open().takeOrb(4).open(launcher -> launcher.newRun(1)).take("coin");

        tab.open(launcher -> launcher.restore(launcher.earlierRuns().get(0)));

        assertThat(open().run().orbs).containsExactly(4);
        assertThat(tab.launcher.earlierRuns())
                .extracting(run -> run.run().coins)
                .containsExactly(1);
    }

    @Test
    void anEarlierFileOfTheSameRunIsThatRunAndOnlyTheRecordMerges() {
        Tab tab = open().take("purse");
        String file = tab.launcher.exportSave();
        assertThat(tab.launcher.wouldReplaceRun(tab.launcher.readFile(file))).isFalse();
        tab.buyFalseOrb(6, 10);
        assertThat(tab.launcher.wouldReplaceRun(tab.launcher.readFile(file))).isTrue();

        Run run = tab.open(launcher -> launcher.importSave(file)).run();

        assertThat(run.coins).isEqualTo(10);
        assertThat(run.orbs).isEmpty();
        assertThat(run.orbsEver).containsExactly(6);
        assertThat(tab.launcher.earlierRuns().get(0).run().orbs).containsExactly(6);
    }

    @Test
    void pastTheLimitOfEarlierRunsTheLeastGoesAndThePlayerIsTold() {
        Tab tab = open().takeOrb(4);
        for (int i = 1; i <= RunHistory.MOST_EARLIER; i++) {
            int seed = i;
            tab.open(launcher -> launcher.newRun(seed)).take("coin");
        }
        assertThat(tab.notices()).isEmpty();

        tab.open(launcher -> launcher.newRun(0));

        assertThat(tab.notices()).singleElement().asString().contains("50 earlier runs");
        assertThat(tab.launcher.earlierRuns())
                .hasSize(RunHistory.MOST_EARLIER)
                .anyMatch(run -> run.run().orbs.contains(4))
                .noneMatch(run -> run.run().seed == 1);
    }

    @Test
    void afterAFaultTheLastGoodSaveStands() {
        Tab tab = open().take("purse");

        tab.launcher.stopSaving();
        tab.take("purse").hearOfChange();

        assertThat(tab.launcher.exportSave()).contains("\"coins\":10");
        assertThat(tab.open(launcher -> launcher.reopen()).take("coin").run().coins)
                .isEqualTo(11);
        assertThat(open().run().coins).isEqualTo(11);
    }
}
