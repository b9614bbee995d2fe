package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import orbfall.core.Game;
import orbfall.core.level.Realm;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("untimed")
class SaveIT {
    private static final Path RELEASED = Path.of("../game-core/src/test/resources/released");

    /** Where the adventure begins. An orb that is spawned here is taken on the next tick. */
    private static final String AT_THE_START = "[2.5, 2, 10.8]";

    private static void takeOrb(GamePage game, int id) {
        game.eval("game.spawn('orb', " + AT_THE_START + ", { orbId: " + id + " }); game.step(1)");
    }

    private static Object orbs(GamePage game) {
        return game.eval("game.state().orbs.run.sort((a, b) => a - b)");
    }

    @Test
    void anOrbIsStillTakenAfterAReloadAndItsFalseTwinBlanksItInANewRun() {
        String garden = "manual quality='low' room='orb-garden'";
        try (GamePage game = new GamePage().embed(garden).awaitReady()) {
            String orb = "game.state().entities.find(entity => entity.id === 'orb')";
            String walkthrough = Walkthrough.of("orb-garden", Realm.MAIN, 1).replay();
            playUntil(game, walkthrough, "game.state().orbs.count === 1");

            game.eval("game.restart()");
            game.page.click("orbfall-game");
            playUntil(game, walkthrough, orb);
            assertThat(game.eval(orb + ".blank")).isEqualTo(true);

            game.embed(garden).awaitReady().page.click("orbfall-game");
            assertThat(orbs(game)).isEqualTo(List.of(0));
            assertThat(game.eval("game.state().room"))
                    .as("a won room stays won")
                    .isEqualTo("lighthouse");

            game.page.keyboard().press("Escape");
            game.hud("new-game").click();
            assertThat(orbs(game)).as("one press ends nothing").isEqualTo(List.of(0));
            game.hud("new-game").click();
            assertThat(game.eval("game.state().orbs"))
                    .isEqualTo(Map.of("count", 0, "run", List.of(), "ever", List.of(0)));

            playUntil(game, walkthrough, orb);
            assertThat(game.eval(orb + ".blank")).isEqualTo(false);
            game.eval(
                    "const at = game.state().player.at; game.spawn('purse', at); game.spawn('false_orb', at, { orbId: 0, price: 10 }); game.step(1)");
            game.page.keyboard().press("KeyE");
            game.eval("game.step(2)");
            assertThat(game.eval("[" + orb + ".blank, game.state().player.coins, game.state().player.gifts]"))
                    .isEqualTo(List.of(true, 0, List.of()));
        }
    }

    /** Gives a walkthrough's input as a player would: a replay earns nothing. */
    private static void playUntil(GamePage game, String replay, String condition) {
        game.page.evaluate("""
        replay => JSON.parse(replay).inputs.some(([ticks, x, z, buttons]) => {
          const held = ['jump', 'strike', 'use', 'icicle'].map((name, bit) => [name, (buttons >> bit & 1) > 0]);
          game.step(ticks, { move: [x / 100, z / 100], ...Object.fromEntries(held) });
          return game.state().player.grounded && !game.state().hold && %s;
        })""".formatted(condition), replay);
    }

    @Test
    void theCounterfeiterSaysWhatAFalseOrbCostsAndSellsOne() {
        try (GamePage game =
                new GamePage().embed("manual quality='low' room='lighthouse'").awaitReady()) {
            game.page.click("orbfall-game");
            game.eval("game.spawn('purse', game.state().player.at, { coins: 15 })");
            game.readDialogue();
            game.walk("KeyW", "s.player.at[2] < 13.4");
            game.walk("KeyD", "s.player.at[0] > 24.8");
            game.screenshot();
            assertThat(game.hud("label").innerText()).contains("15 coins", "turns blank", "gift is lost");

            game.page.keyboard().press("KeyE");
            game.eval("game.step(2)");

            assertThat(orbs(game)).isEqualTo(List.of(6));
        }
    }

    @Test
    void twoTabsThatEachTakeAnOrbEndWithBoth() {
        try (GamePage one = new GamePage().manual();
                GamePage two = one.anotherTab().manual()) {
            takeOrb(one, 1);
            takeOrb(two, 2);

            one.page.waitForFunction("game.state().orbs.count === 2");
            two.page.waitForFunction("game.state().orbs.count === 2");
            assertThat(orbs(two.manual())).isEqualTo(List.of(1, 2));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied', 'SecurityError'); } })",
                "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }"
            })
    void withStorageBlockedOrFullItPlaysFromMemoryAndOffersAFile(String fault) throws IOException {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(fault);
            takeOrb(game.manual(), 4);
            game.screenshot();
            assertThat(game.hud("notice").innerText()).contains("blocked or full");

            Download download =
                    game.page.waitForDownload(() -> game.hud("notice-download").click());

            Game elsewhere = new Game();
            elsewhere.importSave(Files.readString(download.path()));
            assertThat(elsewhere.state().get("orbs"))
                    .asInstanceOf(InstanceOfAssertFactories.MAP)
                    .containsEntry("run", List.of(4.0));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '|',
            value = {"save.slice(0, -1); ends too soon", "save.replace('\"version\":1', '\"version\":2'); newer Orbfall"
            })
    void aCorruptOrNewerSaveIsKeptAndTheLastGoodOneLoads(String damage, String cause) {
        try (GamePage game = new GamePage().manual()) {
            takeOrb(game, 4);
            Object bad = game.eval("const save = localStorage.orbfall; localStorage.orbfall = " + damage);

            takeOrb(game.manual(), 5);
            game.screenshot();

            assertThat(game.hud("notice").innerText()).contains("could not be read", cause);
            assertThat(orbs(game.manual())).isEqualTo(List.of(4, 5));
            assertThat(game.eval("localStorage.orbfall")).isEqualTo(bad);
        }
    }

    @Test
    void storageThatHasRoomAgainIsWrittenWithNoFurtherPlay() {
        try (GamePage game = new GamePage().manual()) {
            game.eval(
                    "window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new Error(); }; 0");
            takeOrb(game, 4);
            assertThat(game.hud("notice-text").textContent()).contains("blocked or full");

            game.eval("Storage.prototype.setItem = setItem; 0");

            game.hud("notice").waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.HIDDEN));
            assertThat(orbs(game.manual())).isEqualTo(List.of(4));
        }
    }

    @Test
    void whatIsGainedIsKeptAtOnceAndADeathIsSettledAtTheBlow() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("game.spawn('purse', " + AT_THE_START + "); game.step(1); game.damage('player', 99)");

            assertThat(game.manual().eval("[game.state().player.coins, game.state().player.lives]"))
                    .isEqualTo(List.of(10, 2));
        }
    }

    @Test
    void anOldTabCatchesUpWithANewGameAndSaysSo() {
        try (GamePage old = new GamePage().manual();
                GamePage newer = old.anotherTab().manual()) {
            takeOrb(old, 1);
            newer.page.waitForFunction("game.state().orbs.count === 1");
            newer.eval("game.pause()");
            newer.press("new-game").press("new-game");
            takeOrb(newer, 2);

            old.page.waitForFunction("game.state().orbs.run.join() === '2'");
            assertThat(old.hud("notice-text").textContent()).contains("another tab", "caught up");
            old.eval("game.restart(); game.step(1)");

            assertThat(orbs(newer.manual())).isEqualTo(List.of(2));
        }
    }

    @Test
    void levelsOfOneNameHaveTheirOwnRunsAndAFinishedOneStartsAfresh() {
        String orb = "'name': 'Level 1', 'entities': [{'id': 'prize', 'model': 'orb', 'at': [3, 1, 1.5], 'orbId': 1}]";
        Browsers.write("host-page/endless.json", GamePage.level(orb));
        Browsers.write("host-page/short.json", GamePage.level(orb + ", 'goal': {'take': 'prize'}"));
        String takeIt = "game.step(40, { move: [1, 0] }); game.state().orbs.count";
        try (GamePage game = new GamePage()) {
            assertThat(game.embed("manual src='endless.json'").awaitReady().eval(takeIt))
                    .isEqualTo(1);

            assertThat(orbs(game.embed("manual src='short.json'").awaitReady())).isEqualTo(List.of());
            assertThat(game.eval(takeIt)).isEqualTo(1);

            assertThat(orbs(game.embed("manual src='short.json'").awaitReady())).isEqualTo(List.of());
            assertThat(orbs(game.embed("manual src='endless.json'").awaitReady()))
                    .isEqualTo(List.of(1));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theFirstOrbAsksForLastingStorageAndOffersAFileIfThatIsRefused(boolean isGranted) {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(
                    "window.asked = 0; navigator.storage.persist = async () => ++asked && " + isGranted);
            game.manual().eval("game.step(1)");
            assertThat(game.eval("asked")).isEqualTo(0);

            takeOrb(game, 4);
            takeOrb(game, 5);
            game.screenshot();

            assertThat(game.eval("asked")).isEqualTo(1);
            assertThat(game.hud("orb-news").isVisible()).isTrue();
            assertThat(game.hud("notice").isVisible())
                    .as("during the celebration")
                    .isFalse();

            game.eval("game.step(330).length");
            assertThat(game.hud("notice-download").isVisible()).isEqualTo(!isGranted);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"restart", "title"})
    void aBrawlAsksBeforeItEndsAndAnAssistedScoreIsKeptApart(String command) {
        try (GamePage game =
                new GamePage().embed("manual quality='low' mode='brawl'").awaitReady()) {
            game.eval("game.pause()");
            game.press("settings").page.getByLabel("No damage").check();
            game.press("back").press("resume");
            game.eval("""
                const foe = game.step(200).findLast(event => event.type === 'spawned');
                game.damage(foe.entity, 99);
                game.step(1);
                game.pause();""");
            game.screenshot();
            assertThat(game.hud("score").textContent()).matches("[1-9]\\d* . assisted best [1-9]\\d*");
            assertThat(game.eval("JSON.parse(game.exportSave()).record.scores")).isEqualTo(Map.of());

            game.press(command).press("back").screenshot();
            assertThat(game.hud("score").textContent()).doesNotStartWith("0");

            game.press(command).press("confirm").screenshot();
            assertThat(game.hud("score").textContent()).startsWith("0");
        }
    }

    @Test
    void aReleasedSaveInStorageOpensWhole() throws IOException {
        String released = Files.readString(RELEASED.resolve("storage-1.json"));
        try (GamePage game = new GamePage().embed("")) {
            game.page.evaluate("text => Object.assign(localStorage, JSON.parse(text))", released);

            assertThat(game.manual().eval("[game.state().room, game.state().player.coins, game.state().orbs.ever]"))
                    .isEqualTo(List.of("lighthouse", 25, List.of(0, 4)));
            assertThat(game.eval(
                            "const { settings, record } = JSON.parse(localStorage.orbfall); [settings, record.scores]"))
                    .isEqualTo(List.of(Map.of("hints", 0), Map.of("brawl", 20)));

            Browsers.write("host-page/sampler.json", Files.readString(RELEASED.resolve("level-1.json")));
            assertThat(orbs(game.embed("manual src='sampler.json'").awaitReady()))
                    .isEqualTo(List.of(4));
        }
    }

    @Test
    void saveKeysKeepGamesApartAndNoneKeepsNothing() {
        try (GamePage game = new GamePage()) {
            takeOrb(game.embed("manual quality='low' save-key='none'").awaitReady(), 1);
            assertThat(game.eval("localStorage.length")).isEqualTo(0);

            takeOrb(game.embed("manual quality='low' save-key='mine'").awaitReady(), 2);

            assertThat(orbs(game.manual())).isEqualTo(List.of());
        }
    }

    @Test
    void aLoadedFileAsksAndItsRunCanBeUndoneAndABadOneChangesNothing() {
        try (GamePage game = new GamePage().manual()) {
            takeOrb(game, 4);
            Object before = game.eval("[game.state().hash, game.exportSave()]");
            assertThatThrownBy(() -> game.eval("game.importSave('{\"format\": \"orbfall-save\"')"))
                    .hasMessageContaining("ends too soon");
            assertThat(game.eval("[game.state().hash, game.exportSave()]")).isEqualTo(before);

            game.eval("game.pause()");
            game.page.waitForFileChooser(() -> game.press("import")).setFiles(RELEASED.resolve("save-1.json"));

            game.hud("confirm").waitFor();
            assertThat(orbs(game)).as("it asks first").isEqualTo(List.of(4));
            game.press("confirm");
            assertThat(game.eval("[game.state().room, game.state().orbs.ever.includes(4)]"))
                    .isEqualTo(List.of("frost-ford", true));

            game.manual().eval("game.pause()");
            game.press("earlier-runs");
            assertThat(game.hud("earlier-list").textContent()).contains("Lamplighter's Landing", "1 orb");
            game.press("restore");
            assertThat(orbs(game.manual())).isEqualTo(List.of(4));
        }
    }
}
