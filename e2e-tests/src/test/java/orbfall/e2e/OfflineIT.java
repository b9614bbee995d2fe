package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The site's own page as an installed app: with no server, and while the server's build changes. */
@Tag("untimed")
class OfflineIT {
    private static final String FOR_OTHER_GAMES = "assets/(games|gltf|library|loader|lua|zip)-.*";
    private static final List<Boolean> OLD = List.of(false, false);
    private static final List<Boolean> NEW = List.of(true, true);
    private static final String WORKER = "orbfall-worker.js";

    /** As Safari sometimes does, the first {@code update} resolves with no worker installing. */
    private static final String SLOW_TO_SEE_AN_UPDATE = """
            registration.update = async () => { delete registration.update; };
            """;

    /** As Chromium sometimes does, it lets the old worker stay. */
    private static final String KEPT_WAITING = """
            self.skipWaiting = async () => {};
            """;

    private static void start(Tab tab, String address) {
        tab.open(address);
        tab.eval("game.ready");
    }

    /** Starts the game, and waits until its own worker has taken over. */
    private static void install(Tab tab, String folder) {
        start(tab, folder);
        tab.await("navigator.serviceWorker.controller?.scriptURL === '" + folder + WORKER + "'");
    }

    private static void awaitCaches(Tab tab, int count) {
        tab.await("caches.keys().then(names => names.length === " + count + ")");
    }

    /** Stops the server, and empties the browser's own cache, so that only the worker is left to answer. */
    private static void goOffline(CachingServer server, PlaywrightTab tab) {
        server.close();
        Page page = tab.game.page;
        page.context().newCDPSession(page).send("Network.clearBrowserCache");
    }

    @Test
    void afterOneVisitItPlaysWholeWithTheServerStopped() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            install(tab, server.address());
            tab.navigate("about:blank");
            goOffline(server, tab);
            tab.game.page.addInitScript("""
                    const { start } = OscillatorNode.prototype;
                    OscillatorNode.prototype.start = function (time) { window.hasSounded = true; start.call(this, time); };""");

            start(tab, server.address() + "index.html?from=a-friend");
            tab.game.page.keyboard().press("Enter");

            tab.await("window.hasSounded");
            tab.await("[...document.fonts].filter(font => font.status === 'loaded').length === 2");
            assertThat(NextBuild.partsIn(tab)).isEqualTo(OLD);
            try (var assets = Files.list(Browsers.DIST.resolve("assets"))) {
                assertThat(assets.map(file -> "assets/" + file.getFileName()))
                        .filteredOn(name -> !name.matches("assets/(editor-.*|language_.*|icon.*\\.png)"))
                        .filteredOn(name -> !name.matches(FOR_OTHER_GAMES))
                        .hasSizeGreaterThan(8)
                        .allMatch(name -> tab.call("name => fetch(name).then(file => file.ok)", name)
                                .equals(true));
            }
        }
    }

    @Test
    void aRunningGameKeepsItsBuildAndTheNextStartGetsTheNewOne() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            server.write(WORKER, SLOW_TO_SEE_AN_UPDATE + Files.readString(Browsers.DIST.resolve(WORKER)));
            install(tab, server.address());
            try (PlaywrightTab leftOpen = tab.anotherTab()) {
                start(leftOpen, server.address());

                server.replaceSite(NextBuild.site());
                start(tab, server.address());

                assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
                goOffline(server, tab);
                assertThat(leftOpen.call("name => fetch(name).then(file => file.ok)", Browsers.asset("rest.bin")))
                        .isEqualTo(true);
                assertThat(NextBuild.partsIn(leftOpen)).isEqualTo(OLD);
            }

            awaitCaches(tab, 1);
            start(tab, server.address());

            assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
        }
    }

    @Test
    void aNewBuildPlaysOfflineAndClearsTheOldWhileItsWorkerIsKeptWaiting() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            install(tab, server.address());
            try (PlaywrightTab leftOpen = tab.anotherTab()) {
                start(leftOpen, server.address());
                server.replaceSite(NextBuild.site());
                server.write(
                        WORKER, KEPT_WAITING + Files.readString(NextBuild.site().resolve(WORKER)));
                start(tab, server.address());
                goOffline(server, tab);

                start(tab, server.address());
                assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
            }

            awaitCaches(tab, 1);
            start(tab, server.address());
            assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
            assertThat(tab.eval("navigator.serviceWorker.getRegistration().then(it => it.waiting !== null)"))
                    .isEqualTo(true);
        }
    }

    @Test
    void aPartialUpdateLeavesTheOldBuildWholeUntilItIsComplete() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            install(tab, server.address());
            server.replaceSite(NextBuild.site());
            try (var packs = Files.newDirectoryStream(server.folder.resolve("assets"), "rest-*.bin")) {
                Files.writeString(packs.iterator().next(), "levels/boneyard.json\f{ \"format\": ");
            }

            start(tab, server.address());
            assertThat(NextBuild.partsIn(tab)).isEqualTo(OLD);
            awaitCaches(tab, 1);

            server.replaceSite(NextBuild.site());
            start(tab, server.address());
            assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
        }
    }

    @Test
    void aServerThatNeverAnswersDoesNotHoldUpTheStart() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            // By its number, this machine is a developer's, and is waited for.
            String address = server.address().replace("127.0.0.1", "localhost");
            install(tab, address);
            server.stall();

            start(tab, address);

            assertThat(NextBuild.partsIn(tab)).isEqualTo(OLD);
        }
    }

    @Test
    void twoCopiesOnOneOriginKeepTheirOwnBuilds() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            Folders.copy(Browsers.DIST, server.folder.resolve("games/copy"), "");
            String copy = server.address() + "games/copy/";
            install(tab, server.address());
            install(tab, copy);

            server.replaceSite(NextBuild.site());
            start(tab, server.address());
            awaitCaches(tab, 2);
            goOffline(server, tab);

            start(tab, copy);
            assertThat(NextBuild.partsIn(tab)).isEqualTo(OLD);
            start(tab, server.address());
            assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
        }
    }

    @Test
    void aHostsOwnFilesInTheSameFolderAreLeftAlone() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            Page page = tab.game.page;
            install(tab, server.address());
            server.write("assets/mine.json", GamePage.level("'name': 'Mine'"));

            assertThat(page.waitForResponse("**/mine.json", () -> tab.eval("fetch('assets/mine.json').then(() => {})"))
                            .fromServiceWorker())
                    .isFalse();
            assertThat(page.navigate(server.pageWith("News")).fromServiceWorker())
                    .isFalse();

            server.write("index.html", "<!doctype html>The game has moved");
            page.navigate(server.address());
            assertThat(page.innerText("body")).isEqualTo("The game has moved");
            awaitCaches(tab, 0);
        }
    }

    @Test
    void theElementAndAFrameRegisterNothingAndAHostsWorkerStays() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                PlaywrightTab tab = Tab.chromium()) {
            Page page = tab.game.page;
            String workers =
                    "navigator.serviceWorker.getRegistrations().then(all => all.map(it => it.active?.scriptURL))";
            start(tab, server.pageWith("""
                    <script type="module" src="orbfall.js"></script>
                    <orbfall-game autoplay quality="low" style="width: 160px"></orbfall-game>
                    <iframe src="index.html" sandbox="allow-scripts allow-same-origin"></iframe>"""));
            page.frames().get(1).waitForFunction("document.querySelector('orbfall-game')?.ready?.then(() => true)");
            NextBuild.partsIn(tab);
            assertThat((List<?>) tab.eval(workers)).isEmpty();

            String hostsWorker = server.write("host.js", "");
            tab.eval(
                    "navigator.serviceWorker.register('host.js').then(() => navigator.serviceWorker.ready).then(() => {})");
            page.waitForConsoleMessage(
                    new Page.WaitForConsoleMessageOptions()
                            .setPredicate(message -> message.text().contains("a service worker of its own")),
                    () -> start(tab, server.address()));
            assertThat(tab.eval(workers)).isEqualTo(List.of(hostsWorker));
        }
    }

    @Test
    void withNoServiceWorkersItJustPlays() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript("delete Navigator.prototype.serviceWorker");

            game.openSite().page.keyboard().press("Enter");

            game.page.waitForFunction("game.state().tick > 5");
            assertThat(game.eval("caches.keys().then(names => names.length)")).isEqualTo(0);
        }
    }

    @Test
    void chromiumOffersToInstallItFromAnyFolder(@TempDir Path profile) throws IOException {
        // A private window, as the other tests have, can install nothing.
        try (CachingServer server = new CachingServer(Browsers.DIST);
                BrowserContext context = Browsers.chromiumWithProfile(profile)) {
            Folders.copy(Browsers.DIST, server.folder.resolve("games/copy"), "");
            Page page = context.newPage();
            CDPSession tools = context.newCDPSession(page);
            Supplier<String> errors = () -> tools.send("Page.getInstallabilityErrors")
                    .get("installabilityErrors")
                    .toString();
            page.navigate(server.pageWith("No app"));
            assertThat(errors.get()).contains("no-manifest");

            page.navigate(server.address() + "games/copy/");

            assertThat(errors.get()).isEqualTo("[]");
            JsonObject app = tools.send("Page.getAppManifest");
            assertThat(app.getAsJsonArray("errors")).isEmpty();
            assertThat(app.getAsJsonObject("manifest").get("id").getAsString())
                    .isEqualTo(server.address() + "games/copy/index.html");
            assertThat(app.get("data").getAsString()).contains("maskable");
            Path appleIcon = Browsers.DIST.resolve(page.getAttribute("[rel=apple-touch-icon]", "href"));
            assertThat(ImageIO.read(appleIcon.toFile()).getWidth()).isEqualTo(180);
        }
    }

    @Test
    @Tag("firefox")
    @EnabledIfSystemProperty(
            named = "engines.sweep",
            matches = "true",
            disabledReason = "It takes a quarter of a minute")
    void firefoxUpgradesAndPlaysOffline() throws IOException {
        assertUpgradesAndPlaysOffline(Tab::firefox);
    }

    @Test
    @Tag("webkit")
    @EnabledIfSystemProperty(
            named = "engines.sweep",
            matches = "true",
            disabledReason = "It takes a quarter of a minute")
    void webKitUpgradesAndPlaysOffline() throws IOException {
        assertUpgradesAndPlaysOffline(Tab::webKit);
    }

    private static void assertUpgradesAndPlaysOffline(Supplier<Tab> engine) throws IOException {
        try (Tab tab = engine.get()) {
            String address;
            try (CachingServer server = new CachingServer(Browsers.DIST)) {
                address = server.address();
                install(tab, address);
                server.replaceSite(NextBuild.site());
                start(tab, address);
                awaitCaches(tab, 1);
            }

            // The browser's own cache has never seen this address.
            start(tab, address + "?offline");

            assertThat(NextBuild.partsIn(tab)).isEqualTo(NEW);
        }
    }
}
