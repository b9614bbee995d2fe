package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Getting about the menus, and what each tells the player. */
@Tag("untimed")
class MenusIT {
    private static final Path SAVE = Path.of("../game-core/src/test/resources/released/save-1.json");
    private static final List<String> ARROWS = List.of("Up", "Down", "Left", "Right");

    /** Presses arrow keys, and returns the command, island, tab or setting that then has the focus. */
    private static String after(GamePage game, String... arrows) {
        for (String arrow : arrows) {
            game.page.keyboard().press("Arrow" + arrow);
        }
        return (String)
                game.eval(
                        "(({ dataset: { tab, command, isle }, name }) => tab ?? command ?? isle ?? name)(game.shadowRoot.activeElement)");
    }

    /** Chooses a file for "Load a file", and returns the notice that follows. */
    private static String load(GamePage game, String text) {
        game.page.locator("[data-hud=notice-text]").evaluate("notice => notice.textContent = ''");
        game.page
                .waitForFileChooser(() -> game.press("import"))
                .setFiles(new FilePayload("chosen.json", "application/json", text.getBytes(StandardCharsets.UTF_8)));
        return game.page.locator("[data-hud=notice-text]:not(:empty)").innerText();
    }

    private static String detailOf(GamePage game, String isle) {
        game.page.focus("[data-isle=" + isle + "]");
        return game.hud("map-detail").innerText();
    }

    @Test
    void arrowsFollowTheLayoutOfThePauseMenuAndTheSettings() {
        try (GamePage game = new GamePage(Browsers.chromium(), 1280, 720).manual()) {
            game.press("pause");
            assertThat(after(game, "Down")).isEqualTo("map");
            assertThat(after(game, "Right")).isEqualTo("settings");
            assertThat(after(game, "Down")).isEqualTo("show-me");
            assertThat(after(game, "Left")).isEqualTo("restart");
            assertThat(after(game, "Left")).isEqualTo("restart");

            game.press("settings");
            assertThat(after(game, "Up", "Right")).isEqualTo("sound");
            assertThat(after(game, "Down", "Left")).isEqualTo("music");
            assertThat(game.page.inputValue("[name=music]")).isEqualTo("60");
            assertThat(after(game, "Down", "Down", "Left")).isEqualTo("back");

            game.page.keyboard().press("Enter");
            assertThat(after(game)).as("where the menu was left").isEqualTo("settings");
        }
    }

    @Test
    void arrowsLeadAcrossTheMapToEveryIsland() {
        try (GamePage game = new GamePage()) {
            game.page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
            game.manual().press("map");
            assertThat(after(game)).as("where the player is").isEqualTo("floating_island");
            assertThat(after(game, "Up")).isEqualTo("lighthouse");
            assertThat(after(game, "Right")).isIn("spider_lair", "lava_lake", "wizards_den");

            Set<String> reached = new LinkedHashSet<>(List.of("lighthouse"));
            for (Deque<String> left = new ArrayDeque<>(reached); !left.isEmpty(); left.pop()) {
                for (String arrow : ARROWS) {
                    game.page.focus("[data-isle=" + left.peek() + "]");
                    String next = after(game, arrow);
                    if (!List.of("back", "survey", "").contains(next) && reached.add(next)) {
                        left.add(next);
                    }
                }
            }
            assertThat(reached).hasSize(15);
        }
    }

    @Test
    void theMapPromisesNoGiftOfABlankOrbAndMarksGuardiansAndGates() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("""
                    const at = game.state().player.at;
                    [4, 5, 133, 261].forEach(orbId => game.spawn('false_orb', at, { orbId }));
                    game.spawn('orb', at, { orbId: 1 });
                    game.setFlag('sphinx-beaten');
                    game.step(5).length""");
            game.press("map");

            assertThat(detailOf(game, "sand_cave")).contains("blank", "no gift").doesNotContain("bash");
            assertThat(detailOf(game, "magical_temple"))
                    .contains("gift is lost")
                    .doesNotContain("Coins come");
            assertThat(detailOf(game, "pyramid")).contains("The Sphinx is beaten", "Your gift: The boomerang");
            assertThat(detailOf(game, "frozen_vault")).contains("The Serpent guards", "Its gift: Your ice");
            assertThat(detailOf(game, "wizards_den")).contains("needs 9 orbs, the boomerang, and the shield");
            assertThat(game.page.locator(".isle .guardian:visible").count()).isEqualTo(6);
        }
    }

    @Test
    void theTitleLoadsAFileAndSaysInPlainWordsWhatBecameOfIt() throws IOException {
        String save = Files.readString(SAVE);
        try (GamePage game = new GamePage().openSite()) {
            assertThat(load(game, "Dear diary")).contains("not an Orbfall save");
            assertThat(load(game, GamePage.level("'name': 'Mine'"))).contains("is a level");
            assertThat(load(game, save.replaceFirst("\"version\": ?1", "\"version\": 9")))
                    .contains("newer Orbfall");
            assertThat(load(game, "\0\0\0")).contains("cannot be read as text");
            assertThat(load(game, save.substring(0, 200))).contains("damaged").doesNotContain("error:", "save:");
            assertThat(game.screen()).isEqualTo("start");

            assertThat(load(game, save)).contains("loaded");

            assertThat(game.eval("game.state().room")).isEqualTo("frost-ford");
            assertThat(game.press("dismiss").hud("notice").isVisible())
                    .as("an earlier error")
                    .isFalse();
        }
    }

    @Test
    void aBrawlsMapIsItsArenaAndItsGameOverLeadsToTheTitle() {
        try (GamePage game =
                new GamePage().embed("manual quality='low' mode='brawl'").awaitReady()) {
            assertThat(game.press("map").screen()).isEqualTo("survey");
            game.page.keyboard().press("KeyM");
            assertThat(game.screen()).isEqualTo("none");

            game.loseEveryLife().awaitPresses().press("title");

            assertThat(game.screen()).isEqualTo("start");
            assertThat(game.number("game.state().player.lives")).isPositive();
        }
    }

    @Test
    void anEndingShowsTheRunsFiguresOverALiveSceneAndThenTheCredits() {
        try (GamePage game = new GamePage().openSite().load(GamePage.level("""
                'hazards': [{'type': 'hole', 'min': [4, 0, 0], 'max': [6, 1.1, 3]}],
                'entities': [{'model': 'orb', 'orbId': 1, 'at': [1.5, 1, 1.5]}, {'model': 'orb', 'orbId': 3, 'at': [1.5, 1, 1.5]},
                             {'model': 'false_orb', 'orbId': 2, 'at': [1.5, 1, 1.5]}, {'model': 'purse', 'at': [1.5, 1, 1.5]}],
                'triggers': [{'flag': 'end', 'do': [{'call': 'end_run'}]}]"""))) {
            game.eval("""
                    game.step(200, {});
                    for (let ticks = 0; ticks < 300 && !game.step(1, { move: [1, 0] }).some(e => e.type === 'hazard'); ticks++);
                    game.step(3600, {});
                    game.setFlag('end');
                    game.step(60, {}).length""");

            assertThat(game.hud("ending").textContent().replaceAll("\\s+", " "))
                    .contains(
                            "A Borrowed Light", "1 fall ", "2 true orbs", "1 false orb ", "10 coins", "1 of 4 endings")
                    .containsPattern("1:[01]\\d played");
            game.page.waitForFunction("tick => game.state().tick > tick + 5", game.eval("game.state().tick"));

            assertThat(game.awaitPresses().press("credits").hud("credits").innerText())
                    .contains("Wick", "The Sphinx", "TeaVM", "Lilita One", "Open Font License", "Skip");
            game.page.keyboard().press("Escape");
            assertThat(game.press("resume").screen()).isEqualTo("none");
        }
    }

    @Test
    void pausingNeedsNoSecondPackAndTheMapAppearsWhenItComes() {
        try (GamePage game = new GamePage()) {
            List<Route> held = new ArrayList<>();
            game.page.route("**/" + Browsers.asset("rest.bin"), held::add);
            game.openSite().press("resume").press("pause").press("map");
            assertThat(game.hud("waiting").isVisible()).isTrue();

            game.page.waitForCondition(() -> !held.isEmpty());
            held.get(0).resume();

            game.hud("map").waitFor();
            assertThat(after(game)).isEqualTo("floating_island");
        }
    }
}
