package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A site is replaced with another build while a browser has some of the old one's files in its cache. */
@Tag("untimed")
class UpgradeIT {
    private static final String BUTTON = "game.shadowRoot.querySelector('button.play')";
    private static final String OFFERS_RELOAD = BUTTON + ".checkVisibility() && " + BUTTON + ".innerText === 'Reload'";
    private static final String TAKE_AN_ORB =
            "{ game.spawn('orb', game.state().player.at, { orbId: 3 }); game.step(5, {}); }";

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

    @Test
    void aWholeBuildInTheCachePlaysOnAndTheSitesOwnPageGetsTheNewOne() throws IOException {
        try (CachingServer server = new CachingServer(Browsers.DIST);
                Tab tab = Tab.chromium()) {
            open(tab, server, "manual");
            tab.eval("game.ready");

            server.replaceSite(NextBuild.site());

            open(tab, server, "manual");
            assertThat(NextBuild.partsIn(tab)).isEqualTo(List.of(false, false));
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
            server.withhold(Browsers.asset("rest.bin"));
            open(tab, server, "autoplay");
            tab.eval("game.ready.then(() => game.resume())");
            tab.eval(TAKE_AN_ORB);

            server.replaceSite(NextBuild.site());
            reload(tab);

            assertThat(tab.eval("game.state().orbs.run.join()")).isEqualTo("3");
            open(tab, server, "manual");
            assertThat(NextBuild.partsIn(tab)).isEqualTo(List.of(true, true));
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
            server.replaceSite(NextBuild.site());
            open(tab, server, "manual");

            reload(tab);

            assertThat(NextBuild.partsIn(tab)).isEqualTo(List.of(true, true));
        }
    }
}
