package orbfall.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import orbfall.core.Game;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.link.LinkAddress;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class LinksIT {
    private static final String SITE = Browsers.SITE.address();
    private static final Path SAVE = Path.of("../game-core/src/test/resources/released/save-1.json");
    private static final String STORAGE = "JSON.stringify(Object.entries(localStorage).sort())";
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    /** It has an orb and a coin of the adventure's, and leads into its rooms. */
    private static final String DASH = "// Mine\r\n" + GamePage.level("'name': '" + MARKUP + """
            ', 'id': 'island-landing',
            'entities': [{'model': 'orb', 'orbId': 7, 'at': [4, 1, 1.5]}, {'model': 'coin', 'at': [6, 1, 1.5]}],
            'exits': [{'to': 'boneyard', 'min': [10, 1, 0], 'max': [12, 3, 3]}],""");

    private static final String GAME = """
            {"format": "orbfall-game", "version": 1, "id": "moth", "title": "Moth", "start": "porch", "rooms": {
              "porch": {"terrain": ["22222"], "start": [0.5, 1, 0.5],
                "exits": [{"min": [4, 1, 0], "max": [5, 3, 1], "to": "attic"}]},
              "attic": {"terrain": ["22222"], "start": [0.5, 1, 0.5], "goal": {"min": [4, 1, 0], "max": [5, 3, 1]}}}}""";

    /** Goes east, at a share of full speed, until a screen comes up. */
    private static final String RUN_EAST = """
            speed => {
              const overlay = game.shadowRoot.querySelector('.overlay');
              for (let ticks = 0; overlay.dataset.screen === 'none' && ticks < 3000; ticks++) {
                game.step(1, { move: [speed, 0] });
              }
            }""";

    /** Changes the hash of the page that is open, as following a link to it does. */
    private static String follow(GamePage game, String address) {
        game.page.evaluate("""
                hash => new Promise(ready => {
                  game.addEventListener('orbfall-ready', () => ready(), { once: true });
                  location.hash = hash;
                })""", address.substring(address.indexOf('#')));
        return shown(game).innerText();
    }

    /** Opens a page of a host's that takes links, where time moves only by steps. */
    private static GamePage openHostPage(GamePage game, String attributes, String link) {
        Browsers.write(
                "links-page/index.html",
                "<!doctype html><body style='margin: 0'><script type='module' src='../orbfall.js'></script>"
                        + "<orbfall-game manual quality='low' links " + attributes + "></orbfall-game>");
        game.page.navigate("about:blank");
        return game.open(SITE + "links-page/" + link.replace("index.html", "")).awaitReady();
    }

    private static Locator shown(GamePage game) {
        return game.page.locator(".screen.on");
    }

    private static String share(GamePage game) {
        game.awaitPresses().press("share");
        return game.page.locator("[data-hud=share-address]:visible").inputValue();
    }

    private static void leave(GamePage game) {
        game.page.click("[data-link=leave]:visible");
        game.awaitReady();
    }

    private static String clearOnTheJvm(String level) {
        Game maker = new Game();
        maker.load(level);
        while (maker.step(1, Input.move(1, 0)).stream().noneMatch(event -> "finished".equals(event.get("type")))) {
            assertThat((double) maker.state().get("tick")).isLessThan(3000);
        }
        return maker.exportLink();
    }

    @Test
    void aMakersClearIsRacedAndSentBackAndTouchesNoSave() throws IOException {
        try (GamePage game = new GamePage().manual()) {
            game.page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
            game.page.evaluate("save => game.importSave(save)", Files.readString(SAVE));
            game.setTextSize(150);
            String link = (String) game.load(DASH).eval("""
                    let link;
                    game.addEventListener('orbfall-finished', () => link ??= game.exportLink());
                    game.step(4000, {});
                    game.step(50, { move: [0, 1] });
                    game.rewind(50);
                    game.step(900, { move: [0.6, 0] });
                    link""");
            Object saved = game.eval(STORAGE);
            assertThat(link).startsWith(SITE + "index.html#play=");

            game.open(link + ").").awaitReady();
            String theirs = game.hud("link-headline").innerText().replace("Cleared in ", "");
            assertThat(Double.parseDouble(theirs)).isBetween(2.0, 8.0);
            assertThat(shown(game).locator("h2")).hasText(MARKUP);
            assertThat(game.number("JSON.parse(game.exportSave()).settings.text_size"))
                    .isEqualTo(150);
            assertThat(Axe.seriousFaults(game)).isEmpty();
            assertThat(shown(game).locator("[data-link=remix]").getAttribute("href"))
                    .isEqualTo(link.replace("index.html", "editor/"));
            game.page.keyboard().press("Enter");
            assertThat(game.screen()).isEqualTo("none");
            assertThat(game.hud("race-to-beat")).hasText("To beat " + theirs);

            game.page.evaluate(RUN_EAST, 1);
            assertThat(shown(game).innerText()).contains("You win by", "Their time " + theirs);
            String mine = game.hud("race-time").innerText();
            String reply = share(game);
            assertThat(game.hud("share-status")).containsText("Copied");
            assertThat(game.eval("navigator.clipboard.readText()")).isEqualTo(reply);
            assertThat(Axe.seriousFaults(game)).isEmpty();

            assertThat(follow(game, reply)).contains("Cleared in " + mine);
            game.page.click("[data-link=watch]:visible");
            assertThat(game.hud("viewer")).isVisible();
            game.page.keyboard().press("Escape");
            assertThat(game.eval(STORAGE)).isEqualTo(saved);
            leave(game);
            assertThat(game.screen()).isEqualTo("start");
            assertThat(game.eval("[location.hash, game.state().room]")).isEqualTo(List.of("", "frost-ford"));
        }
    }

    @Test
    void aBadLinkGetsAPlainMessageAndAWayOn() {
        String link = clearOnTheJvm(DASH);
        String spying = GAME.replace("\"title\"", "\"poster\": \"" + SITE + "spy.png\", \"title\"");
        try (GamePage game = new GamePage()) {
            List<String> requests = new ArrayList<>();
            game.page.onRequest(request -> requests.add(request.url()));
            openHostPage(game, "", link.substring(0, link.length() - 20));
            assertThat(shown(game).innerText()).contains("cannot be opened", "cut off");
            assertThat(follow(game, LinkAddress.of(DASH.replace("coin", "coyn"))))
                    .contains("unknown model");
            assertThat(follow(game, LinkAddress.of(spying))).contains("not the path of a file");
            String huge = (String) game.eval("""
                    async () => {
                      const spaces = new Blob([' '.repeat(17 << 20)]).stream();
                      const deflated = await new Response(spaces.pipeThrough(new CompressionStream('deflate-raw'))).bytes();
                      return '#play=' + btoa(String.fromCharCode(...deflated));
                    }""");
            assertThat(follow(game, huge)).contains("limit of 16 MB");

            game.page.keyboard().press("Enter");

            assertThat(game.screen()).isEqualTo("pause");
            assertThat(game.eval("[location.hash, game.state().room]")).isEqualTo(List.of("", "island-landing"));
            assertThat(requests).noneMatch(url -> url.endsWith("spy.png"));
        }
    }

    @Test
    void aLongRunIsCheckedBetweenFramesAndAnAlteredOneIsNotBelieved() {
        Game maker = new Game();
        maker.load(DASH);
        maker.step(7, Input.move(1, 0));
        String tenHours = LinkAddress.of(maker.exportReplay().replace("[[7,", "[[2100000,0,0,0],[7,"));
        String altered = LinkAddress.of(maker.exportReplay().replace("[[7,", "[[8,"));
        try (GamePage game = openHostPage(new GamePage(), "", tenHours)) {
            game.awaitFrame();
            assertThat(shown(game).innerText()).contains("Checking the run").doesNotContain("Cleared");

            // The first of these is still on its way when the second takes its place.
            game.eval("void (location.hash = 'play=')");
            assertThat(follow(game, altered)).contains("Nobody is known", "changed on its way");
            assertThat(game.page.locator(".viewport > canvas")).hasCount(1);
        }
    }

    @Test
    void aGameInALinkIsClearedAndSentAndReachesNeitherThePageNorTheSaveThatItClaims() {
        String spying = GAME.replace("\"goal\"", "\"triggers\": [{\"do\": [{\"call\": \"spy\"}]}], \"goal\"");
        Browsers.write("links-page/moth.json", GAME);
        try (GamePage game = openHostPage(new GamePage(), "game='moth.json'", "")) {
            String own = (String) game.eval("game.step(85, { move: [1, 0] }); game.exportLink()");
            assertThat(game.eval("game.state().room")).isEqualTo("attic");
            Object saved = game.eval(STORAGE);
            assertThat(own).startsWith(SITE + "links-page/#play=");
            assertThat(follow(game, own)).contains("Moth", "stops short").doesNotContain("Remix");

            openHostPage(game, "", LinkAddress.of(spying));
            game.eval("game.defineScript('spy', () => (window.hasSpied = true))");
            assertThat(shown(game).innerText()).contains("Moth", "About this link");
            assertThat(game.eval("game.resume(); game.state().room")).isEqualTo("porch");
            game.page.evaluate(RUN_EAST, 1);
            assertThat(game.hud("link-standing")).containsText("First clear!");
            assertThat(game.eval("window.hasSpied")).isNull();

            assertThat(follow(game, share(game))).contains("Moth", "Cleared in");
            assertThat(game.eval(STORAGE)).isEqualTo(saved);
        }
    }

    @Test
    void aRaceIsSharedFromItsResultAndOpensOnItsCourse() throws IOException {
        RaceScript run = RaceScript.of("island-landing", BotType.EXACT);
        try (GamePage game = openHostPage(new GamePage(), "", "")) {
            game.page.evaluate("save => game.importSave(save)", Files.readString(SAVE));
            game.press("map").press("races").page.click("[data-subject=island-landing]");
            run.finish(game, 0);
            String time = game.hud("race-time").innerText();

            assertThat(follow(game, share(game))).contains("Cleared in " + time);
            run.finish(game.press("resume"), 0);
            assertThat(game.hud("race-gap")).hasText("A dead heat!");
        }
    }

    @Test
    void aDailyBrawlTooLongForAChatGoesAsAFile() throws IOException {
        String mashing =
                new Random(0).ints(900, -100, 100).mapToObj(String::valueOf).collect(Collectors.joining(",", "[", "]"));
        try (GamePage game =
                new GamePage().embed("manual quality='low' mode='daily'").awaitReady()) {
            game.eval(mashing + """
                    .forEach((tilt, tick, all) =>
                      game.step(1, { move: [tilt / 100, all.at(-tick) / 100], strike: tick % 8 < 4 }));
                    for (let tries = 0; game.shadowRoot.querySelector('.overlay').dataset.screen === 'none'; tries++) {
                      if (tries > 9000) throw new Error('The game is never over');
                      game.step(5, {});
                    }""");
            int score = (int) game.number("game.state().brawl.score");
            share(game);
            assertThat(game.hud("share-note")).containsText("too long for most chat messages");
            Download file = game.page.waitForDownload(() -> game.page.click("[data-share=file]"));
            assertThat(Files.readString(file.path(), UTF_8)).contains("<a href=\"" + SITE + "index.html#play=");
            game.press("back").press("title");
            Object saved = game.eval(STORAGE);

            game.page.waitForFileChooser(() -> game.press("import")).setFiles(file.path());

            assertThat(game.hud("link-headline")).hasText(score + " points");
            assertThat(shown(game)).containsText("Daily Brawl of");
            game.press("resume").loseEveryLife();
            assertThat(shown(game)).containsText("Their score is " + score);
            assertThat(game.eval(STORAGE)).isEqualTo(saved);
        }
    }

    @Test
    void theInstalledSiteOpensAndSharesALinkOffline() throws IOException {
        try (GamePage game = new GamePage()) {
            String site;
            try (CachingServer server = new CachingServer(Browsers.DIST)) {
                site = server.address();
                game.open(site).awaitReady().page.waitForFunction("navigator.serviceWorker.controller");
                game.page.navigate("about:blank");
            }
            game.page.context().newCDPSession(game.page).send("Network.clearBrowserCache");

            game.open(site + clearOnTheJvm(DASH)).awaitReady().press("resume");
            game.page.evaluate(RUN_EAST, 1);

            assertThat(game.hud("race-gap")).hasText("A dead heat!");
            assertThat(share(game)).startsWith(site + "index.html#play=");
        }
    }
}
