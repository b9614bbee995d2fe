package orbfall.e2e;

import static com.microsoft.playwright.options.WaitForSelectorState.ATTACHED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is fetched before the first frame, and what happens while the rest is on its way. */
@Tag("untimed")
class DownloadIT {
    private static final String REST = Browsers.asset("rest.bin");
    private static final String REST_SCRIPT = Browsers.asset("rest.js");
    private static final String REST_CODE = Browsers.asset("rest-code.bin");
    private static final String FIGURES = Browsers.asset("figures.bin");
    private static final String EXTRAS = Browsers.asset("extras-code.bin");
    private static final String BY_AN_EXIT =
            GamePage.level("'exits': [{'to': 'boneyard', 'min': [1, 1, 1], 'max': [2, 2, 2]}]");

    /** Each file by itself, as a server would send them. */
    static int gzipped(Collection<String> files) throws IOException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        for (String file : files) {
            try (GZIPOutputStream zip = new GZIPOutputStream(sent)) {
                Files.copy(Browsers.DIST.resolve(file), zip);
            }
        }
        return sent.size();
    }

    private static Set<String> recordRequests(GamePage game) {
        Set<String> files = new LinkedHashSet<>();
        game.page.onRequest(request -> {
            String file = request.url().replace(Browsers.SITE.address(), "").replaceFirst("\\?.*", "");
            if (!file.equals("host-page/") && !file.equals("favicon.ico")) {
                files.add(file.isEmpty() ? "index.html" : file);
            }
        });
        return files;
    }

    @Test
    void itCostsUnderTenKilobytesBeforeTheClick() throws IOException {
        try (GamePage game = new GamePage()) {
            Set<String> files = recordRequests(game);

            game.embed("").screenshot();

            assertThat(files).contains("orbfall.js");
            assertThat(gzipped(files)).isLessThanOrEqualTo(10_000);
        }
    }

    @Test
    void theFirstFrameNeedsUnder262KilobytesAndTheWholeGameUnder500() throws IOException {
        try (GamePage game = new GamePage()) {
            Set<String> files = recordRequests(game);
            List<String> later = List.of(REST, REST_SCRIPT, REST_CODE, FIGURES, Browsers.asset("unpack.js"));
            later.forEach(file -> game.page.route("**/" + file, unanswered -> {}));
            game.page.route("**/*.woff2", unanswered -> {});

            game.open(Browsers.SITE.address()).hud("play").waitFor();
            game.page.waitForCondition(() -> files.containsAll(later));

            assertThat(gzipped(files)).isLessThan(500_000);
            files.removeAll(later);
            assertThat(files.removeIf(file -> file.endsWith(".woff2"))).isTrue();
            assertThat(gzipped(files)).isLessThan(262_000);
        }
    }

    @Test
    void theFirstRoomPlaysBeforeTheRestOfTheCodeAndThePageHearsOfItOnceItCanAnswer() {
        try (GamePage game = new GamePage()) {
            List<Route> held = new ArrayList<>();
            game.page.route("**/" + REST_CODE, held::add);
            game.embed("autoplay quality='low'").eval("""
                    window.heard = [];
                    game.addEventListener('orbfall-ready', () => heard.push('ready'));
                    game.addEventListener('orbfall-error', ({ detail }) => heard.push(detail.message));
                    game.addEventListener('orbfall-spawned', () => heard.push(game.state().room), { once: true });""");

            game.hud("play").click();
            game.page.keyboard().down("ArrowRight");
            game.page.keyboard().press("KeyJ");
            game.page.waitForTimeout(4000); // Past the sparrows, through the opening scene and into the pond.
            game.page.keyboard().press("Escape");
            game.press("restart");
            assertThat(game.screen()).isEqualTo("none");
            assertThat((List<?>) game.eval("heard")).isEmpty();
            assertThatThrownBy(() -> game.eval("game.state()")).hasMessageContaining("wait for ready");

            held.get(0).resume();

            assertThat(game.awaitReady().eval("heard")).isEqualTo(List.of("ready", "island-landing"));
            assertThat(game.number("game.state().tick")).isPositive();
        }
    }

    @Test
    void theShadersAndThePagesSideAreReadyBeforeTheModuleComes() {
        try (GamePage game = new GamePage()) {
            List<Route> held = new ArrayList<>();
            game.page.route("**/" + Browsers.asset("orbfall.wasm"), held::add);
            game.page.addInitScript("""
                    window.programs = new Set();
                    const { useProgram } = WebGL2RenderingContext.prototype;
                    WebGL2RenderingContext.prototype.useProgram = function (program) {
                      programs.add(program);
                      useProgram.call(this, program);
                    };""");
            game.embed("autoplay quality='low'").page.waitForFunction("programs.size > 0");
            double usedBefore = game.number("programs.size");
            assertThat(game.eval("game.shadowRoot.querySelector('.overlay').inert"))
                    .isEqualTo(true);

            held.get(0).resume();
            game.awaitReady();

            assertThat(game.number("programs.size")).isEqualTo(usedBefore);
            assertThat(game.eval("game.shadowRoot.querySelector('.overlay').inert"))
                    .isEqualTo(false);
        }
    }

    @Test
    void theFirstDoorWaitsForNoShader() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript("""
                    window.waits = 0;
                    const { getProgramParameter } = WebGL2RenderingContext.prototype;
                    WebGL2RenderingContext.prototype.getProgramParameter = function (program, name) {
                      waits++;
                      return getProgramParameter.call(this, program, name);
                    };""");
            game.manual().load(BY_AN_EXIT).eval("new Promise(wake => setTimeout(wake, 1500))");
            double waitsBefore = game.number("waits");

            game.stepUntil("s.room === 'boneyard'");
            game.awaitFrame();

            assertThat(game.number("waits")).isPositive().isEqualTo(waitsBefore);
        }
    }

    @Test
    void theAdventureNeedsNoExtrasAndGoesOnWhenTheyFail() {
        try (GamePage game = new GamePage().serve(EXTRAS, 503, new byte[0])) {
            Set<String> files = recordRequests(game);
            game.embed("autoplay quality='low'").awaitReady();
            game.hud("settings").waitFor(new Locator.WaitForOptions().setState(ATTACHED));
            game.eval("game.resume(); game.join(); game.restore(game.snapshot()); game.step(90, { move: [1, 0] })");
            game.eval("game.exportReplay(); game.exportSave(); game.pause()");
            assertThat(files)
                    .contains(REST, FIGURES)
                    .noneMatch(file -> file.matches("assets/(extras|games|editions|walkthroughs)-.*"));

            assertThatThrownBy(() -> game.load(BY_AN_EXIT)).hasMessageContainingAll(EXTRAS, "503");
            game.press("show-me").page.getByText("could not be fetched").waitFor();
            assertThat(game.screen()).isEqualTo("pause");

            game.page.unroute("**/" + EXTRAS);
            game.press("show-me").page.waitForCondition(() -> "viewer".equals(game.screen()));
            assertThat(game.hud("notice").first().isVisible()).isFalse();
        }
    }

    @Test
    void aHostsLevelWaitsForItsFiguresAndItsChecksButNotForTheOtherRooms() {
        String level = GamePage.level("'theme': 'abyss', 'entities': [{'model': 'brute', 'at': [1, 1, 99]}]");
        try (GamePage game = new GamePage().serve(FIGURES, 503, new byte[0])) {
            game.page.route("**/" + REST, unanswered -> {});
            game.embed("autoplay quality='low'").awaitReady();
            assertThatThrownBy(() -> game.load(level)).hasMessageContainingAll(FIGURES, "503");

            game.page.unroute("**/" + FIGURES);

            assertThat(game.page.evaluate("level => game.load(level).then(String)", level))
                    .asString()
                    .contains("off the map");
            game.awaitFrame();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rest.bin", "rest.js"})
    void aPlayerWhoOutrunsTheDownloadIsToldAndGoesOnWhenItComes(String name) {
        String file = Browsers.asset(name);
        try (GamePage game = new GamePage().serve(file + "*", 503, new byte[0])) {
            game.page.addInitScript("addEventListener('orbfall-error', e => window.heard = e.detail.message)");
            game.embed("autoplay quality='low'").awaitReady().load(BY_AN_EXIT);

            game.page.getByText("The next room is still on its way").waitFor();
            game.page.waitForFunction("window.heard");
            assertThat((String) game.eval("heard")).contains(file, "503");

            game.page.unroute("**/" + file + "*");
            game.page.waitForFunction("game.state().room === 'boneyard'");
            assertThat(game.hud("notice").isVisible()).isFalse();
        }
    }

    @Test
    void aManualGameIsReadyOnlyWithEveryRoomAndNeverBlocksThePage() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript("delete window.XMLHttpRequest");
            List<Route> held = new ArrayList<>();
            game.page.route("**/" + REST, held::add);
            game.embed("manual quality='low'").eval("void game.ready.then(() => window.isReady = true)");
            game.page.waitForCondition(() -> !held.isEmpty());
            game.awaitFrame();
            assertThat(game.eval("window.isReady")).isNull();

            held.get(0).resume();
            game.awaitReady().page.context().setOffline(true);

            assertThat(game.load(BY_AN_EXIT).eval("game.step(60); game.state().room"))
                    .isEqualTo("boneyard");
        }
    }

    @Test
    void anotherGamesStepSaysSoIfItsRoomHasNotCome() {
        try (GamePage game = new GamePage()) {
            game.page.route("**/" + REST, unanswered -> {});
            game.embed("autoplay quality='low'").awaitReady().load(BY_AN_EXIT);

            assertThatThrownBy(() -> game.eval("game.step(60)")).hasMessageContainingAll("on its way", "manual");
        }
    }

    @Test
    void aSavedRunInAnotherRoomWaitsForThatRoom() {
        try (GamePage game = new GamePage().serve("mine.json", 200, BY_AN_EXIT.getBytes(StandardCharsets.UTF_8))) {
            game.embed("manual quality='low' src='mine.json'").awaitReady().eval("game.step(60).length");

            game.embed("manual quality='low' src='mine.json'").awaitReady();

            assertThat(game.eval("game.state().room")).isEqualTo("boneyard");
        }
    }
}
