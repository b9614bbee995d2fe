package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A site is replaced with another build while a browser has some of the old one's files in its cache. */
class UpgradeIT {
    private static final String BUTTON = "game.shadowRoot.querySelector('button.play')";
    private static final String OFFERS_RELOAD = BUTTON + ".checkVisibility() && " + BUTTON + ".innerText === 'Reload'";
    private static final String TAKE_AN_ORB =
            "{ game.spawn('orb', game.state().player.at, { orbId: 3 }); game.step(5, {}); }";

    /** The next build's boneyard sets it. */
    private static final String NEW_FLAG = "upgraded";

    private static Path nextBuild;

    /** Builds the site again from a copy of the sources, in which each of the large files differs. */
    @BeforeAll
    static void buildAgain() throws IOException, InterruptedException {
        // Within the checkout, where Node.js finds the packages.
        Path copy = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "next-build");
        Folders.copy(
                Path.of(".."),
                copy,
                "static",
                "build-tools/src/main/js",
                "webgl-renderer/src/main/glsl",
                "web-frontend/target/wasm",
                "package.json",
                "LICENSE");
        Path target = copy.resolve("web-frontend/target");
        byte[] emptyCustomSection = {0, 2, 1, 'x'};
        Files.write(target.resolve("wasm/orbfall.wasm"), emptyCustomSection, StandardOpenOption.APPEND);
        Files.writeString(copy.resolve("static/ui/hud.html"), "<i id='upgraded'></i>", StandardOpenOption.APPEND);
        Files.writeString(
                copy.resolve("static/content/levels/boneyard.json"),
                GamePage.level("'id': 'boneyard', 'triggers': [{'do': [{'setFlag': '" + NEW_FLAG + "'}]}]"));

        Commands.run(copy, "node", "build-tools/src/main/js/build-site.js", target.toString(), "false");
        nextBuild = target.resolve("dist");
    }

    /** Opens a host's page. Each is new to the browser, as the script that it names is not. */
    private static void open(Tab tab, CachingServer server, String attributes) {
        tab.open(server.pageWith("<script type='module' src='orbfall.js'></script>"
                + "<orbfall-game quality='low' style='width: 320px' " + attributes + "></orbfall-game>"));
    }

    private static void reload(Tab tab) {
        tab.await(OFFERS_RELOAD);
        tab.reloadBy(BUTTON + ".click()");
        tab.eval("game.start()");
    }

    /** Whether the first pack is the next build's, and then whether the second is. It leaves the room. */
    private static Object partsOfNextBuild(Tab tab) {
        return tab.call(
                """
                async level => {
                  await game.load(level);
                  game.step(90, {});
                  if (game.state().room !== 'boneyard') throw new Error('Still in ' + game.state().room);
                  return [game.shadowRoot.querySelector('#upgraded') !== null, game.state().flags.includes('%s')];
                }""".formatted(NEW_FLAG),
                GamePage.level("'exits': [{'to': 'boneyard', 'min': [1, 1, 1], 'max': [2, 2, 2]}]"));
    }

    @Test
    void aWholeBuildInTheCachePlaysOnAndTheSitesOwnPageGetsTheNewOne() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                Tab tab = Tab.chromium()) {
            open(tab, server, "manual");
            tab.eval("game.ready");

            server.replaceSite(nextBuild);

            open(tab, server, "manual");
            assertThat(partsOfNextBuild(tab)).isEqualTo(List.of(false, false));
            tab.open(server.address());
            tab.eval("game.ready");
            assertThat(tab.eval("game.shadowRoot.querySelector('#upgraded') !== null"))
                    .isEqualTo(true);
        }
    }

    @Test
    void aGameWhoseOtherRoomsHaveGoneOffersAReloadAndKeepsItsProgress() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                Tab tab = Tab.chromium()) {
            server.withhold("rest");
            open(tab, server, "autoplay");
            tab.eval("game.ready.then(() => game.resume())");
            tab.eval(TAKE_AN_ORB);

            server.replaceSite(nextBuild);
            reload(tab);

            assertThat(tab.eval("game.state().orbs.run.join()")).isEqualTo("3");
            open(tab, server, "manual");
            assertThat(partsOfNextBuild(tab)).isEqualTo(List.of(true, true));
        }
    }

    @Test
    void chromiumReloadsPastAStaleScript() throws IOException {
        assertReloadsPastAStaleScript(Tab::chromium);
    }

    @Test
    @Tag("firefox")
    void firefoxReloadsPastAStaleScript() throws IOException {
        assertReloadsPastAStaleScript(Tab::firefox);
    }

    @Test
    @Tag("webkit")
    void webKitReloadsPastAStaleScript() throws IOException {
        assertReloadsPastAStaleScript(Tab::webKit);
    }

    /** A visitor who never clicked has only the script. */
    private static void assertReloadsPastAStaleScript(Supplier<Tab> engine) throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                Tab tab = engine.get()) {
            open(tab, server, "");
            server.replaceSite(nextBuild);
            open(tab, server, "manual");

            reload(tab);

            assertThat(partsOfNextBuild(tab)).isEqualTo(List.of(true, true));
        }
    }
}
