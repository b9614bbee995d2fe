package orbfall.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The runs of levels that are played alone. */
class LevelRunsTest {
    private final SharedStorage storage = new SharedStorage();

    private static String named(String name, int width) {
        return Room.flat(width, 3).with("'name': '" + name + "'").text();
    }

    private Tab open(String level, String url) {
        return new Tab(storage, Room.CONTENT, launcher -> launcher.level(level, "level", url, 0));
    }

    @Test
    void levelsOfOneNameNeverShareARunEvenWhenBothAreOpen() {
        Tab one = open(named("Level 1", 4), "a.json");
        Tab two = open(named("Level 1", 5), "b.json");

        one.takeOrb(1);
        two.takeOrb(2);
        one.hearOfChange();

        assertThat(open(named("Level 1", 4), "a.json").run().orbs).containsExactly(1);
        assertThat(open(named("Level 1", 5), "b.json").run().orbs).containsExactly(2);
        assertThat(one.timesCaughtUp + two.timesCaughtUp).isZero();
    }

    @Test
    void aRunOutlastsAnEditAMoveAndAnotherSpelling() {
        open(named("Pond", 4), "a.json").takeOrb(1);

        assertThat(open(named("Pond", 5), "a.json").run().orbs).containsExactly(1);
        assertThat(open("// Moved.\r\n" + named("Pond", 5), "b.json").run().orbs)
                .containsExactly(1);
    }

    @Test
    void aLevelWithABuiltInRoomsIdHasARunOfItsOwn() {
        new Tab(storage, Room.CONTENT, launcher -> launcher.room(Room.FIRST, 0)).takeOrb(1);

        assertThat(open(named(Room.FIRST, 4), "a.json").run().orbs).isEmpty();
    }

    @Test
    void anImportedRunGoesToItsOwnLevel() {
        String file = open(named("Level 1", 4), "a.json").takeOrb(1).launcher.exportSave();
        storage.texts.clear();

        open(named("Level 1", 5), "b.json").takeOrb(2).open(launcher -> launcher.importSave(file));

        assertThat(open(named("Level 1", 4), "a.json").run().orbs).containsExactly(1);
        assertThat(open(named("Level 1", 5), "b.json").run().orbs).containsExactly(2);
    }

    @Test
    void noLevelsRunIsDroppedHoweverManyArePlayed() {
        IntStream.range(0, 120)
                .forEach(i -> open(named("Level " + i, 4), i + ".json").takeOrb(i));

        IntStream.range(0, 120)
                .forEach(i -> assertThat(
                                open(named("Level " + i, 4), i + ".json").run().orbs)
                        .containsExactly(i));
    }

    @Test
    void levelsThatAreOnlyLookedAtDoNotFillTheStorage() {
        open(named("Level 00", 4), "");
        int size = storage.texts.get(SharedStorage.KEY).length();

        IntStream.range(10, 60).forEach(i -> open(named("Level " + i, 4), ""));

        assertThat(storage.texts.get(SharedStorage.KEY)).hasSizeLessThan(size + 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pond", ""})
    void aFinishedLevelStartsAfresh(String name) {
        String level = Room.flat(8, 3)
                .with("'name': '" + name + "'")
                .entity("prize", "orb", 3, 1, 1.5, "'orbId': 1", "'onPickup': [{'setFlag': 'open'}]")
                .with("'goal': {'take': 'prize'}")
                .text();
        open(level, "a.json").walk(Play.EAST).restart();

        Tab again = open(level, "a.json");

        assertThat(again.run().orbs).isEmpty();
        assertThat(again.run().flags).isEmpty();
        assertThat(again.run().orbsEver).containsExactly(1);
    }

    @Test
    void twoGamesThatAHostLoadsWithOneLevelLeaveEachOtherAloneAndBothAreKept() {
        Tab one = open(named("Pond", 4), "").take("coin");
        Tab two = open(named("Pond", 4), "").take("purse");

        one.hearOfChange().take("coin").take("coin");
        two.hearOfChange();

        assertThat(one.run().coins).isEqualTo(3);
        assertThat(two.run().coins).isEqualTo(10);
        assertThat(two.launcher.earlierRuns())
                .extracting(run -> run.run().coins)
                .containsExactly(3);
        String file = one.launcher.exportSave();
        assertThat(two.open(launcher -> launcher.importSave(file)).run().coins).isEqualTo(3);
    }
}
