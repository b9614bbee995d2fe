package orbfall.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.run.RunFile;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;

class SaveTest {
    private static final String KEY = SharedStorage.KEY;
    private static final String LEVEL = Room.flat(16, 3)
            .withTools()
            .start(7.5, 1, 1.5)
            .with("'id': 'yard'")
            .entity("east", "orb", 10, 1, 1.5, "'orbId': 1", "'coins': 5", "'onPickup': [{'setFlag': 'went-east'}]")
            .entity("west", "orb", 5, 1, 1.5, "'orbId': 2")
            .text();

    private static final Input WEST = Input.move(-1, 0);

    private final SharedStorage storage = new SharedStorage();
    private final Map<String, String> stored = storage.texts;

    private Tab open() {
        return new Tab(storage, Room.CONTENT, launcher -> launcher.level(LEVEL, "yard", "yard.json", 0));
    }

    private Tab openNewRun() {
        return open().open(launcher -> launcher.newRun(0));
    }

    @Test
    void aRunIsSavedAtAnOrbAndResumedWhole() {
        Run first = open().walk(Play.EAST).run();

        Tab again = open();

        assertThat(again.run().playedTicks).isPositive();
        first.playedTicks = again.run().playedTicks;
        assertThat(RunFile.write(again.run())).hasToString(RunFile.write(first).toString());
        assertThat(again.run().flags).containsExactly("went-east");
        assertThat(again.notices()).isEmpty();
    }

    @Test
    void aNewRunClearsTheCountAndKeepsTheRecord() {
        open().walk(Play.EAST);

        openNewRun();

        assertThat(open().run().orbs).isEmpty();
        assertThat(open().run().orbsEver).containsExactly(1);
    }

    @Test
    void playingALevelAloneLeavesTheAdventuresRunAsItWas() {
        open().open(launcher -> launcher.adventure(7));

        openNewRun().walk(Play.EAST);

        assertThat(open().launcher.adventure(0).world().run.seed).isEqualTo(7);
    }

    @Test
    void twoWritersOfOneRunEndWithBothOrbsAndReplayTheSame() {
        Tab one = open();
        Tab two = open();

        one.walk(Play.EAST);
        two.walk(WEST);
        one.hearOfChange();

        assertThat(List.of(one.run().orbs, two.run().orbs, open().run().orbs)).containsOnly(Set.of(1, 2));
        Game copy = new Game();
        copy.playReplay(one.play.session.exportReplay());
        assertThat(copy.step(one.run().tick))
                .noneMatch(event -> event.get("type").equals("error"));
        assertThat(copy.state()).containsEntry("hash", one.play.world().hash());
    }

    @Test
    void aTabThatWasLeftBehindTakesNoFollowerAway() {
        Tab behind = open();
        Tab ahead = open();
        ahead.run().followers.add("tuck");
        ahead.walk(Play.EAST);

        behind.walk(WEST);

        assertThat(open().run().followers).contains("tuck");
    }

    @Test
    void anOrbThatIsOverwrittenInARaceIsWrittenAgain() {
        Tab one = open();
        Map<String, String> before = new LinkedHashMap<>(stored);
        one.walk(Play.EAST);

        storage.rollBackTo(before);
        one.hearOfChange();

        assertThat(open().run().orbs).containsExactly(1);
    }

    @Test
    void aTabWhoseRunWasReplacedMovesOverAndLeavesWhatItDidAmongTheEarlierRuns() {
        Tab old = open();
        openNewRun().takeOrb(2);

        old.takeOrb(1);

        assertThat(List.of(old.run().orbs, open().run().orbs)).containsOnly(Set.of(2));
        assertThat(old.timesCaughtUp).isOne();
        assertThat(old.run().orbsEver).containsExactlyInAnyOrder(1, 2);
        assertThat(old.launcher.earlierRuns().get(0).run().orbs).containsExactly(1);
    }

    @Test
    void aDeathInATabThatIsBehindTakesNothingFromTheNewerRun() {
        Tab old = open();
        open().take("purse");

        old.strikeDown();

        assertThat(List.of(old.run().coins, old.run().lives)).containsExactly(10, 3);
        assertThat(List.of(open().run().coins, open().run().lives)).containsExactly(10, 3);
    }

    @Test
    void aSecondTabDisturbsNothingInTheFirst() {
        Tab first = open().walk(Play.EAST);
        String hash = first.play.world().hash();

        open().walk(Input.NONE);

        assertThat(first.hearOfChange().play.world().hash()).isEqualTo(hash);
        assertThat(first.timesCaughtUp).isZero();
    }

    @Test
    void whenStorageIsFullPlayGoesOnFromMemoryAndSaysSoOnce() {
        Tab tab = open();
        storage.isFull = true;

        tab.walk(Play.EAST).walk(WEST).walk(WEST);

        assertThat(tab.notices()).singleElement().asString().contains("blocked or full");
        assertThat(tab.launcher.exportSave()).contains("\"orbs\":[1,2]");
    }

    /** Puts a bad save in place of the newest copy, and holds that nothing is lost by it. */
    private void assertSurvives(Map<String, String> good, String bad) {
        storage.rollBackTo(good);
        stored.put(KEY, bad);

        Tab tab = open();

        assertThat(tab.run().orbs).as(bad).containsExactly(1);
        assertThat(tab.run().coins).isEqualTo(5);
        assertThat(tab.notices())
                .as(bad)
                .singleElement()
                .asString()
                .contains("could not be read", "last good one", "error");
        assertThat(stored).containsEntry(KEY, bad);
        assertThatThrownBy(() -> tab.launcher.importSave(bad)).isInstanceOf(BadFileException.class);
    }

    @Test
    void aSaveCutOffAtAnyByteLosesNothing() {
        open().walk(Play.EAST);
        Map<String, String> good = new LinkedHashMap<>(stored);
        String save = good.get(KEY);

        for (int length = 0; length < save.length(); length++) {
            assertSurvives(good, save.substring(0, length));
        }
    }

    @Test
    void norDoesOneWithAnyFieldOfTheWrongType() {
        open().walk(Play.EAST);
        Map<String, String> good = new LinkedHashMap<>(stored);
        List<Json> wrong = List.of(Json.of("x"), Json.of(1), Json.of(true), Json.list(), Json.object());

        List<Json> damaged =
                damage(JsonParser.parse(good.get(KEY), new Problems("")).json(), wrong);

        assertThat(damaged).hasSizeGreaterThan(100).allSatisfy(save -> assertSurvives(good, save.toString()));
    }

    /** Copies of a value, in each of which it or one value inside it has another type. */
    private static List<Json> damage(Json value, List<Json> wrong) {
        List<Json> copies = new ArrayList<>(
                wrong.stream().filter(other -> other.type != value.type).toList());
        for (int i = 0; i < value.items().size(); i++) {
            for (Json item : damage(value.items().get(i), wrong)) {
                List<Json> items = new ArrayList<>(value.items());
                items.set(i, item);
                copies.add(Json.list(items, same -> same));
            }
        }
        Set<String> names = value.type == Json.Type.OBJECT ? value.toMap().keySet() : Set.of();
        for (String name : names) {
            for (Json member : damage(value.member(name), wrong)) {
                Json copy = Json.object();
                names.forEach(other -> copy.put(other, value.member(other)));
                copies.add(copy.put(name, member));
            }
        }
        return copies;
    }

    @Test
    void oneFromANewerVersionIsKeptAndThePlayerIsToldOnlyOnce() {
        open().walk(Play.EAST);
        String newer = stored.get(KEY).replace("\"version\":1", "\"version\":2");
        stored.put(KEY, newer);

        assertThat(open().walk(WEST).notices()).singleElement().asString().contains("from a newer Orbfall");

        Tab later = open();
        assertThat(later.notices()).isEmpty();
        assertThat(later.run().orbs).containsExactly(1, 2);
        assertThat(stored).containsEntry(KEY, newer);
    }

    @Test
    void aSaveMovesFromOneGameToAnotherAndMergesTheRecords() {
        Game from = new Game(3);
        from.spawn("orb", new double[] {2.5, 2, 10.8}, Map.of("orbId", 4));
        from.step(1);
        Game to = new Game();
        to.spawn("orb", new double[] {2.5, 2, 10.8}, Map.of("orbId", 9));
        to.step(1);

        to.importSave(from.exportSave());

        assertThat(to.state())
                .containsEntry("orbs", Map.of("count", 1.0, "run", List.of(4.0), "ever", List.of(9.0, 4.0)));
    }

    @Test
    void watchingAReplayEarnsNothing() {
        String replay = open().walk(Play.EAST).play.session.exportReplay();
        stored.clear();
        Tab tab = open();

        tab.open(launcher -> launcher.replay(replay));
        tab.walk(Input.NONE).walk(Input.NONE);

        assertThat(tab.run().orbs).containsExactly(1);
        assertThat(open().run().orbsEver).isEmpty();
    }
}
