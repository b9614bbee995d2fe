package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import orbfall.core.Game;
import orbfall.core.level.Realm;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveIT {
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

            game.embed(garden).awaitReady().page.click("orbfall-game");
            playUntil(game, walkthrough, orb);
            assertThat(orbs(game)).isEqualTo(List.of(0));
            assertThat(game.eval(orb + ".blank")).isEqualTo(true);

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
    void saveKeysKeepGamesApartAndNoneKeepsNothing() {
        try (GamePage game = new GamePage()) {
            takeOrb(game.embed("manual quality='low' save-key='none'").awaitReady(), 1);
            assertThat(game.eval("localStorage.length")).isEqualTo(0);

            takeOrb(game.embed("manual quality='low' save-key='mine'").awaitReady(), 2);

            assertThat(orbs(game.manual())).isEqualTo(List.of());
        }
    }

    @Test
    void aSaveIsImportedFromTheMenuAndABadOneChangesNothing() {
        try (GamePage game = new GamePage().manual()) {
            takeOrb(game, 4);
            Object before = game.eval("[game.state().hash, game.exportSave()]");
            assertThatThrownBy(() -> game.eval("game.importSave('{\"format\": \"orbfall-save\"')"))
                    .hasMessageContaining("ends too soon");
            assertThat(game.eval("[game.state().hash, game.exportSave()]")).isEqualTo(before);

            game.eval("game.pause()");
            game.page
                    .waitForFileChooser(() -> game.page.click("[data-command=import]"))
                    .setFiles(Path.of("../game-core/src/test/resources/released/save-1.json"));

            game.page.waitForFunction("game.state().room === 'frost-ford'");
            assertThat(game.eval("game.state().orbs.ever.includes(4)")).isEqualTo(true);
        }
    }
}
