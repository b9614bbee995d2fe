package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.cli.SiteServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The element among whatever else a page and its server do. */
@Tag("untimed")
class HostPageIT {
    @Test
    void aBrowserWithoutWebAssemblyGcIsToldSoAndThePageGetsAnEvent() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(
                    "WebAssembly.validate = () => false; addEventListener('orbfall-error', e => window.heard = e.detail.message)");

            assertThatThrownBy(game.embed("manual")::awaitReady).hasMessageContaining("garbage collection");
            assertThat(game.page.locator("[role=alert]").innerText()).isEqualTo(game.eval("heard"));
        }
    }

    @Test
    void aHostCanHideTheGameThatHasTheFocusAndPauseIt() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("game.step(5); game.focus(); game.style.display = 'none'; game.pause()");
            game.eval("game.style.display = ''");

            assertThat(game.screen()).isEqualTo("pause");
        }
    }

    @Test
    void theWasmLoadsWhateverItsMimeTypeOnAPageThatDefinesProcess() {
        try (GamePage game = new GamePage()) {
            game.page.route(
                    "**/*.wasm",
                    route -> route.fulfill(new Route.FulfillOptions()
                            .setContentType("text/plain")
                            .setBodyBytes(route.fetch().body())));
            game.page.addInitScript("window.process = { env: {} }");

            assertThat(game.manual().number("game.step(3); game.state().tick")).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"orbfall.wasm", "first.txt", "runtime.js"})
    void aServerThatAnswersWithAPageOfItsOwnIsNamed(String name) {
        String file = Browsers.asset(name);
        try (GamePage game =
                new GamePage().serve(file, 200, "<!doctype html>Not here".getBytes(StandardCharsets.UTF_8))) {
            assertThatThrownBy(game.embed("manual")::awaitReady).hasMessageContainingAll(file, "web page");
        }
    }

    @Test
    void itRunsFromANestedRouteOnAnotherOriginThatAllowsCors() throws IOException {
        try (GamePage game = new GamePage();
                SiteServer other = new SiteServer(Browsers.SERVED, 0)) {
            String page = "<script type='module' src='" + Browsers.SITE.address()
                    + "orbfall.js'></script><orbfall-game manual quality='low'>";
            game.page.route(Browsers.SITE.address() + "**", route -> {
                APIResponse response = route.fetch();
                Map<String, String> headers = new HashMap<>(response.headers());
                headers.put("access-control-allow-origin", "*");
                route.fulfill(new Route.FulfillOptions().setResponse(response).setHeaders(headers));
            });
            Browsers.write("blog/2026/post/index.html", page);

            game.open(other.address() + "blog/2026/post/").awaitReady();

            assertThat(game.number("game.step(3); game.state().tick")).isEqualTo(3);
        }
    }

    @Test
    void onlyBoundKeysAreKeptFromThePageAndOnlyWhileItHasTheFocus() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("""
                    window.events = [];
                    for (const type of ['keydown', 'keyup']) {
                      addEventListener(type, event => events.push(event), true);
                      document.addEventListener(type, event => event.isHeard = true);
                    }""");
            String swallowed = "events.filter(event => event.defaultPrevented).map(event => event.code)";
            String unheard = "events.filter(event => !event.isHeard).map(event => event.code)";
            assertThat(game.eval("document.activeElement.tagName")).isEqualTo("BODY");

            List<String> keys = List.of("Space", "ArrowDown", "PageDown", "KeyQ", "Control+KeyA");
            keys.forEach(game.page.keyboard()::press);
            assertThat((List<?>) game.eval(swallowed)).isEmpty();
            assertThat((List<?>) game.eval(unheard)).isEmpty();

            game.page.focus("orbfall-game");
            keys.forEach(game.page.keyboard()::press);
            assertThat(game.eval(swallowed)).isEqualTo(List.of("Space", "ArrowDown"));
            assertThat(game.eval(unheard)).isEqualTo(List.of("Space", "Space", "ArrowDown", "ArrowDown"));
        }
    }

    @Test
    void fiftyRemovalsSomeInMidLoadLeaveNothingBehind() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript("""
                    window.made = { gl: [], audio: [], frames: new Set(), listeners: new Set() };
                    const { getContext } = HTMLCanvasElement.prototype;
                    HTMLCanvasElement.prototype.getContext = function (...args) {
                      const gl = getContext.apply(this, args);
                      if (gl) made.gl.push(gl);
                      return gl;
                    };
                    window.AudioContext = class extends AudioContext { constructor() { super(); made.audio.push(this); } };
                    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
                    window.requestAnimationFrame = callback => {
                      const id = request(now => { made.frames.delete(id); callback(now); });
                      made.frames.add(id);
                      return id;
                    };
                    window.cancelAnimationFrame = id => { made.frames.delete(id); cancel(id); };
                    const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
                    EventTarget.prototype.addEventListener = function (type, listener, options) {
                      if (['storage', 'visibilitychange'].includes(type)) {
                        made.listeners.add(listener);
                        options?.signal?.addEventListener('abort', () => made.listeners.delete(listener));
                      }
                      add.call(this, type, listener, options);
                    };
                    EventTarget.prototype.removeEventListener = function (type, listener, options) {
                      made.listeners.delete(listener);
                      remove.call(this, type, listener, options);
                    };""");
            game.serve("strip.json", 200, GamePage.level("'name': 'Strip'").getBytes(StandardCharsets.UTF_8));
            game.embed("quality='low' src='strip.json' style='width: 64px'")
                    .page
                    .click("input");

            game.eval("""
                    async () => {
                      for (let i = 0; i < 50; i++) {
                        document.body.append(game);
                        const ready = game.start();
                        await (i % 5 === 0 ? ready : new Promise(done => setTimeout(done, i * 3)));
                        // The sounds come after the first frame.
                        while (i % 5 === 0 && (made.audio.at(-1)?.state ?? 'closed') === 'closed') {
                          await new Promise(done => setTimeout(done, 10));
                        }
                        game.remove();
                        await new Promise(done => setTimeout(done));
                      }
                      await new Promise(done => setTimeout(done, 1000));
                    }""");

            assertThat(game.number("Math.min(made.gl.length, made.audio.length)"))
                    .isGreaterThanOrEqualTo(10);
            assertThat(game.eval(
                            "[made.gl.filter(gl => !gl.isContextLost()).length, made.audio.filter(a => a.state !== 'closed').length,"
                                    + " made.frames.size, made.listeners.size]"))
                    .isEqualTo(List.of(0, 0, 0, 0));
        }
    }

    @Test
    void twoGamesOnOnePageShareNothingButASaveWithTheSameKey() {
        try (GamePage game = new GamePage()
                .embed("manual quality='low' style='width: 200px'")
                .awaitReady()) {
            game.eval("document.body.append(window.other = game.cloneNode()); other.ready");
            Object before = game.eval("other.state().player.at");

            game.page.locator("orbfall-game").first().focus();
            game.walk("KeyD", "s.player.at[0] > 4");
            assertThat(game.eval("other.step(30); other.state().player.at")).isEqualTo(before);

            game.eval("game.spawn('orb', game.state().player.at, { orbId: 3 }); game.step(1).length");
            game.page.waitForFunction("other.state().orbs.count === 1");
        }
    }

    @Test
    void aListenerThatThrowsOrRemovesTheGameLeavesItSound() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level(
                    "'entities': [{'model': 'coin', 'at': [3, 1, 1.5]}, {'model': 'coin', 'at': [5, 1, 1.5]}]"));
            game.eval("addEventListener('error', e => e.preventDefault());"
                    + "game.addEventListener('orbfall-pickup', () => { throw new Error('the page\\'s own'); })");

            assertThat(game.eval("game.step(50, { move: [1, 0] }); [game.state().tick, game.state().player.coins]"))
                    .isEqualTo(List.of(50, 2));

            game.eval(
                    "game.addEventListener('orbfall-room', () => game.remove(), { once: true }); game.restart(); game.step(5).length");
            game.eval("document.body.append(game)");
            assertThat(game.awaitReady().number("game.step(2); game.state().tick"))
                    .isEqualTo(2);
        }
    }

    @Test
    void aCrateOnTheRespawnPointALostEnemyAndALostKeyLockNothing() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level("""
                    'hazards': [{'type': 'hole', 'min': [-20, -6, -20], 'max': [40, -2, 40]}],
                    'entities': [{'id': 'key', 'model': 'pot', 'essential': true, 'landingDamage': 0, 'at': [6.5, 1, 2.5]}],
                    'waves': [{'entities': [{'id': 'guard', 'model': 'sentry', 'behaviour': 'none', 'at': [9.5, 1, 2.5]}],
                               'onClear': [{'setFlag': 'won'}]}]"""));
            game.eval(
                    "game.step(5); game.steer('key', [0, 0.1, 0.3]); game.steer('guard', [0, 0.1, 0.3]); game.step(25, { move: [-1, 0] })");
            game.eval("[0.5, 1.4].forEach(x => game.spawn('crate', [x, 1, 1.5]))");

            assertThat(game.number("game.step(400).filter(event => event.type === 'respawn').length"))
                    .isEqualTo(1);
            assertThat(game.eval("game.state().flags")).isEqualTo(List.of("won"));
            assertThat(game.eval("game.state().entities.find(e => e.id === 'key').at"))
                    .isEqualTo(List.of(6.5, 1, 2.5));
        }
    }

    @Test
    void theMenuTakesItToFullScreen() {
        try (GamePage game = new GamePage().manual()) {
            game.press("pause").press("full-screen");

            game.page.waitForFunction("document.fullscreenElement === game");
            assertThat(game.eval("game.matches(':fullscreen')")).isEqualTo(true);
        }
    }
}
