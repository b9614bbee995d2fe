package orbfall.core.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.replay.Tape;
import orbfall.core.save.SaveNotice;
import orbfall.core.save.Storage;
import orbfall.core.session.Launcher;
import org.junit.jupiter.api.Test;

class TimeTrialTest {
    private static final Course LANDING = Course.of("island-landing");
    private static final String GHOST_KEY = "orbfall~ghost~island-landing";

    private final LimitedStorage storage = new LimitedStorage();
    private final Launcher tab = openTab(storage);

    private static final class LimitedStorage implements Storage {
        final Map<String, String> texts = new LinkedHashMap<>();
        int limit = Integer.MAX_VALUE;

        int used() {
            return texts.values().stream().mapToInt(String::length).sum();
        }

        @Override
        public String read(String name) {
            return texts.get(name);
        }

        @Override
        public boolean write(String name, String text) {
            boolean fits = used() - texts.getOrDefault(name, "").length() + text.length() <= limit;
            if (fits) {
                texts.put(name, text);
            }
            return fits;
        }

        @Override
        public boolean remove(String name) {
            texts.remove(name);
            return true;
        }
    }

    private static Launcher openTab(Storage storage) {
        return new Launcher(Room.CONTENT, storage, "orbfall", () -> "run");
    }

    private static TimeTrial trial(Launcher tab, Course course) {
        return new TimeTrial(course, Room.CONTENT, tab.store, false, false);
    }

    private static int race(TimeTrial trial, BotType type) {
        return new Racer(type, 1).finish(trial);
    }

    private static int best(Launcher tab) {
        return tab.store.read().races.bestTime(LANDING.id());
    }

    private static List<SaveNotice.Kind> notices(Launcher tab) {
        return tab.store.takeNotices().stream().map(SaveNotice::kind).toList();
    }

    private static String record(Launcher tab, String field) {
        return tab.store.read().races.writeTo(Json.object()).member(field).toString();
    }

    @Test
    void theGameAndTheClockStandUntilTheFirstInputAfterARest() {
        TimeTrial trial = trial(tab, LANDING);
        String start = trial.race.world().hash();

        for (int i = 0; i < TimeTrial.REST_TICKS; i++) {
            assertThat(trial.tick(Play.USE)).isFalse();
        }
        assertThat(trial.isReady()).isTrue();
        assertThat(trial.tick(Input.NONE)).isFalse();
        assertThat(trial.race.world().hash()).isEqualTo(start);

        assertThat(trial.tick(Play.USE)).isTrue();
        assertThat(trial.tick(Input.NONE)).isTrue();
        assertThat(trial.race.ticks()).isEqualTo(2);
    }

    @Test
    void aGuardiansScenesAreNeverSeenAndItsGhostKeepsStepThroughARetry() {
        TimeTrial trial = trial(tab, Course.of("sphinx-court"));
        List<String> hashes = new ArrayList<>();
        Racer racer = new Racer(BotType.EXACT, 0);
        while (trial.race.state() == Race.State.RUNNING) {
            assertThat(trial.race.world().staging.isScene || trial.race.world().dialogue.open)
                    .isFalse();
            racer.step(trial);
            hashes.add(trial.race.ticks() % 100 == 1 ? trial.race.world().hash() : "");
        }
        assertThat(trial.race.world().run.tick).isGreaterThan(trial.race.ticks() + 600);
        assertThat(trial(tab, trial.course).bestReplay().toText())
                .as("the stored ghost's replay")
                .isEqualTo(trial.bestReplay().toText());

        for (int length : List.of(150, hashes.size())) {
            trial.retry();
            racer = new Racer(BotType.EXACT, 0);
            for (String hash : hashes.subList(0, length)) {
                racer.step(trial);
                if (!hash.isEmpty()) {
                    assertThat(trial.race.world().hash()).isEqualTo(hash);
                    assertThat(trial.ghost().world().hash()).isEqualTo(hash);
                }
            }
        }
        assertThat(trial.race.state()).isEqualTo(Race.State.FINISHED);
        assertThat(trial.ghost().state()).isEqualTo(Race.State.FINISHED);
    }

    @Test
    void theBetterTimeOfTwoTabsStandsWithItsGhostAndTheAdventureIsUntouched() {
        tab.adventure(0).start();
        tab.saveIfChanged();
        String before = storage.texts.get("orbfall");
        TimeTrial slow = trial(tab, LANDING);

        int fast = race(trial(openTab(storage), LANDING), BotType.EXACT);
        assertThat(race(slow, BotType.CLUMSY)).isGreaterThan(fast);

        assertThat(slow.toJson().toMap())
                .containsEntry("timeToBeat", (double) fast)
                .containsEntry("hasGhost", true);
        assertThat(storage.texts.get("orbfall"))
                .isEqualTo(before.replace("\"times\":{}", "\"times\":{\"island-landing\":" + fast + "}"));
        assertThat(storage.texts.get(GHOST_KEY)).hasSizeLessThan(4 * fast);
        slow.retry();
        race(slow, BotType.CLUMSY);
        assertThat(slow.ghost().ticks()).isEqualTo(fast);
    }

    @Test
    void aCheckpointIsComparedWithTheBestRunsOnce() {
        TimeTrial trial = trial(tab, LANDING);
        int best = race(trial, BotType.CLUMSY);
        trial.retry();
        Racer racer = new Racer(BotType.EXACT, 0);
        while (!trial.race.world().run.flags.contains("rime-found")) {
            racer.step(trial);
        }

        assertThat(trial.bestSplit()).isStrictlyBetween(trial.race.ticks(), best);
        racer.step(trial);
        assertThat(trial.bestSplit()).isZero();
    }

    @Test
    void anAssistedTimeIsKeptApart() {
        int assisted = race(new TimeTrial(LANDING, Room.CONTENT, tab.store, true, false), BotType.EXACT);

        assertThat(record(tab, "times")).isEqualTo("{\"island-landing+assists\":" + assisted + "}");
        assertThat(trial(tab, LANDING).ghost()).isNull();
        Race ghost = new TimeTrial(LANDING, Room.CONTENT, tab.store, false, true).ghost();
        assertThat(ghost.world().run.unharmed).isTrue();
    }

    @Test
    void aLostLifeFailsAndATimeThatTheHostHelpedWithDoesNotCount() {
        TimeTrial trial = trial(tab, LANDING);
        Play host = new Play(trial.race.session);
        host.damage("player", 99);
        race(trial, BotType.EXACT);
        assertThat(trial.race.state()).isEqualTo(Race.State.FAILED);

        trial.retry();
        host.call("'call': 'set_flag', 'name': 'rime-found'");
        host.world()
                .firstPlayer()
                .entity
                .body
                .place(host.world().level.exits().get(0).box().centre());
        race(trial, BotType.EXACT);

        assertThat(trial.race.state()).isEqualTo(Race.State.FINISHED);
        assertThat(trial.toJson().toMap()).containsEntry("counts", false);
        assertThat(best(tab)).isZero();
    }

    @Test
    void aFileBringsItsTimeAndGhostOnlyIfTheyAreBetter() {
        Launcher other = openTab(new LimitedStorage());
        race(trial(tab, LANDING), BotType.CLUMSY);
        int fast = race(trial(other, LANDING), BotType.EXACT);
        String slowFile = tab.exportSave();

        tab.importSave(other.exportSave());
        tab.importSave(slowFile);

        assertThat(best(tab)).isEqualTo(fast);
        assertThat(trial(openTab(storage), LANDING).bestReplay().toText())
                .isEqualTo(trial(other, LANDING).bestReplay().toText());
        assertThat(storage.texts.get("orbfall")).doesNotContain("ghosts");
    }

    @Test
    void aGhostThatDoesNotPlayOutIsNotShownAndItsTimeStands() {
        int ticks = race(trial(tab, LANDING), BotType.EXACT);
        String ghost = storage.texts.get(GHOST_KEY);
        String label = ticks + ":";
        Tape standingStill = new Tape();
        standingStill.append(Input.NONE, ticks);

        for (String damaged : List.of(
                ghost.substring(0, ghost.length() / 2),
                label + StoredGhost.write(standingStill, false, false),
                label + "1" + ghost.substring(label.length() + 1),
                label + "0.é")) {
            storage.texts.put(GHOST_KEY, damaged);
            TimeTrial trial = trial(tab, LANDING);

            assertThat(trial.ghost()).isNull();
            assertThat(trial.toJson().toMap())
                    .containsEntry("isGhostBroken", true)
                    .containsEntry("timeToBeat", (double) ticks);
        }
    }

    @Test
    void aGhostGivesWayToProgressAndLastsUntilThePageIsClosed() {
        int ticks = race(trial(tab, LANDING), BotType.EXACT);
        storage.limit = storage.used();

        tab.store.update(save -> save.record.add(7));

        assertThat(notices(tab)).containsExactly(SaveNotice.Kind.GHOST_DROPPED);
        assertThat(storage.texts).containsOnlyKeys("orbfall", "orbfall~1");
        assertThat(storage.texts.values()).allMatch(save -> save.contains("\"orbs\":[7]"));
        assertThat(best(openTab(storage))).isEqualTo(ticks);
        assertThat(trial(tab, LANDING).ghost()).isNotNull();
        assertThat(tab.exportSave()).contains("\"island-landing\":\"" + ticks + ":");
    }

    @Test
    void aTimeIsStoredWithoutAGhostThatDoesNotFitAndBothOnceStorageWorks() {
        storage.limit = 600;
        int slow = race(trial(tab, LANDING), BotType.CLUMSY);
        assertThat(best(openTab(storage))).isEqualTo(slow);
        assertThat(notices(tab)).containsExactly(SaveNotice.Kind.GHOST_DROPPED);

        storage.limit = 0;
        int fast = race(trial(tab, LANDING), BotType.EXACT);
        assertThat(notices(tab)).containsExactly(SaveNotice.Kind.NOT_STORED);
        storage.limit = Integer.MAX_VALUE;
        tab.store.update(save -> {});

        assertThat(storage.texts.get(GHOST_KEY)).startsWith(fast + ":");
    }

    @Test
    void theSaveListsTheRoomsThatAreFinishedAndWhereAReleasedRunStood() throws IOException {
        Play play = new Play(tab.adventure(0).start());
        tab.saveIfChanged();
        assertThat(record(tab, "finished")).isEqualTo("[]");
        play.isFinishedBy(BotType.EXACT, 0);
        tab.saveIfChanged();
        assertThat(record(tab, "finished")).isEqualTo("[\"island-landing\"]");

        tab.importSave(Files.readString(Path.of("src/test/resources/released/save-1.json")));
        tab.newRun(0).start();
        tab.saveIfChanged();
        assertThat(record(tab, "reached")).isEqualTo("[\"frost-ford\"]");
    }
}
