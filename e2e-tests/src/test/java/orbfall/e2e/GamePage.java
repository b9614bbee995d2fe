package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** A page with the game in it, as {@code game}. Closing it fails the test if the page threw anything. */
final class GamePage implements AutoCloseable {
    /**
     * Without a GPU, filling the canvas and compositing it is nearly all of a test's time. So it is left out until {@link
     * #picture} is called, or a script sets {@code window.wantsPicture}.
     */
    static final String SKIP_TRIANGLES = """
        for (const name of ['clear', 'drawElements', 'drawElementsInstanced']) {
          const draw = WebGL2RenderingContext.prototype[name];
          WebGL2RenderingContext.prototype[name] = function (...args) { if (window.wantsPicture) draw.apply(this, args); };
        }""";

    /**
     * Mixing takes a sixth of a core, so the speakers are unplugged, and the clock and the nodes work as ever. A test that
     * listens records into an {@code OfflineAudioContext}.
     */
    private static final String SKIP_MIXING = """
        {
          const { connect } = AudioNode.prototype;
          AudioNode.prototype.connect = function (to, ...args) {
            const isSpeakers = to === this.context.destination && !(this.context instanceof OfflineAudioContext);
            return isSpeakers ? to : connect.call(this, to, ...args);
          };
        }""";

    /** Has the software rasteriser pass for a GPU, so that the quality {@code auto} begins at its best. */
    static final String NAMES_A_GPU = """
        {
          const { getParameter } = WebGL2RenderingContext.prototype;
          WebGL2RenderingContext.prototype.getParameter = function (name) {
            return name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
          };
        }""";

    final Page page;
    private final boolean ownsContext;
    private final List<String> errors = new ArrayList<>();

    /** Small, since the tests draw without a GPU. */
    GamePage() {
        this(Browsers.chromium(), 640, 360);
    }

    GamePage(Browser browser, int width, int height) {
        this(browser.newContext(options(width, height)), /* ownsContext= */ true);
    }

    private GamePage(BrowserContext context, boolean ownsContext) {
        this.ownsContext = ownsContext;
        page = context.newPage();
        page.setDefaultTimeout(60_000);
        page.onPageError(errors::add);
        page.addInitScript(SKIP_TRIANGLES + SKIP_MIXING);
    }

    /** A touch screen of two device pixels to the CSS pixel. */
    static GamePage phone(int width, int height) {
        return new GamePage(
                Browsers.chromium()
                        .newContext(options(width, height)
                                .setDeviceScaleFactor(2)
                                .setHasTouch(true)
                                .setIsMobile(true)),
                /* ownsContext= */ true);
    }

    /** A browser whose player prefers a language. */
    static GamePage speaking(String locale) {
        return new GamePage(
                Browsers.chromium().newContext(options(640, 360).setLocale(locale)), /* ownsContext= */ true);
    }

    private static Browser.NewContextOptions options(int width, int height) {
        return new Browser.NewContextOptions().setViewportSize(width, height);
    }

    /** A page that shares this one's storage. */
    GamePage anotherTab() {
        return new GamePage(page.context(), /* ownsContext= */ false);
    }

    /** A level from JSON that may use single quotes, on a strip of ground that the player starts at the west of. */
    static String level(String fields) {
        return ("{'format': 'orbfall-level', 'version': 1, 'start': [1.5, 1, 1.5],\n"
                        + "'terrain': ['222222222222', '222222222222', '222222222222'],\n" + fields + "}")
                .replace('\'', '"');
    }

    /** Opens the site's own page, and waits for the game. */
    GamePage openSite() {
        return open(Browsers.SITE.address()).awaitReady();
    }

    GamePage open(String url) {
        page.navigate(url);
        return findGame();
    }

    /** Opens a page that embeds the game with the given attributes, above a text field. */
    GamePage embed(String attributes) {
        String html = "<!doctype html><meta name=viewport content='width=device-width'>"
                + "<body style='margin: 0'><script type='module' src='../orbfall.js'></script>" + "<orbfall-game "
                + attributes + "></orbfall-game><input>";
        Browsers.write("host-page/index.html", html);
        return open(Browsers.SITE.address() + "host-page/");
    }

    GamePage manual() {
        return embed("manual quality='low'").awaitReady();
    }

    GamePage awaitReady() {
        page.evaluate("game.ready");
        return this;
    }

    /** Answers requests for one file. */
    GamePage serve(String name, int status, byte[] body) {
        page.route(
                "**/" + name,
                route -> route.fulfill(
                        new Route.FulfillOptions().setStatus(status).setBodyBytes(body)));
        return this;
    }

    GamePage load(String level) {
        page.evaluate("level => game.load(level)", level);
        return this;
    }

    Object eval(String script) {
        return page.evaluate(script);
    }

    double number(String script) {
        return ((Number) page.evaluate(script)).doubleValue();
    }

    /** Steps with the real keyboard until a condition on {@code s}, the state, holds. */
    void stepUntil(String condition) {
        eval("""
                () => {
                  for (let s = game.state(), ticks = 0; !(%s); s = game.state()) {
                    if (++ticks > 2000) throw new Error('Gave up at ' + JSON.stringify(s.player));
                    game.step(1);
                  }
                }""".formatted(condition));
    }

    /** Holds a real key until a condition holds, as for {@link #stepUntil}. */
    void walk(String key, String until) {
        page.keyboard().down(key);
        stepUntil(until);
        page.keyboard().up(key);
        eval("game.step(6)");
    }

    /** Whether the real devices still move the player, once there has been time to stop. */
    boolean isWalking() {
        Object at = eval("game.step(10); game.state().player.at");
        return !at.equals(eval("game.step(5); game.state().player.at"));
    }

    /** Presses the real strike key until an entity is dead or gone. */
    void strikeDown(String id) {
        String isAlive = "game.state().entities.some(e => e.id === '" + id + "' && e.health > 0)";
        for (int presses = 0; Boolean.TRUE.equals(eval(isAlive)); presses++) {
            assertThat(presses).as("strikes at " + id).isLessThan(200);
            page.keyboard().press("KeyJ");
            eval("game.step(7)");
        }
    }

    /** Turns the pages of whatever is being said, with the real key. */
    void readDialogue() {
        for (eval("game.step(20)"); "dialogue".equals(eval("game.state().hold")); eval("game.step(20)")) {
            page.keyboard().press("KeyE");
        }
    }

    Locator hud(String name) {
        return page.locator("[data-hud=" + name + "]");
    }

    /** The name of the screen that is up, or "none". */
    String screen() {
        return page.getAttribute(".overlay", "data-screen");
    }

    /** Clicks the button for a command that is in view. */
    GamePage press(String command) {
        page.click("[data-command=" + command + "]:visible");
        return this;
    }

    /** Opens a tab of the settings, from a screen that has their button. */
    GamePage openSettings(String tab) {
        press("settings").page.click("[data-tab=" + tab + "]");
        return this;
    }

    /** Without going through the settings. */
    GamePage setTextSize(int percent) {
        page.locator("[name=text_size]")
                .evaluate(
                        "(size, percent) => { size.value = percent; size.dispatchEvent(new Event('input')); }",
                        percent);
        return this;
    }

    /** Steps until Game over is up. */
    GamePage loseEveryLife() {
        eval("""
                for (let tries = 0; game.shadowRoot.querySelector('.overlay').dataset.screen !== 'game_over'; tries++) {
                  if (tries > 500) throw new Error('The game is never over');
                  game.kill('player');
                  game.step(3, {});
                }""");
        return this;
    }

    /** A screen that comes up by itself ignores presses at first. */
    GamePage awaitPresses() {
        page.waitForTimeout(700);
        return this;
    }

    void awaitFrame() {
        eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    byte[] screenshot() {
        awaitFrame();
        return page.locator("orbfall-game")
                .screenshot(new Locator.ScreenshotOptions().setAnimations(ScreenshotAnimations.DISABLED));
    }

    BufferedImage picture() throws IOException {
        eval("window.wantsPicture = true; game.step(0).length");
        return ImageIO.read(new ByteArrayInputStream(screenshot()));
    }

    @Override
    public void close() {
        page.close();
        if (ownsContext) {
            page.context().close();
        }
        assertThat(errors).as("uncaught errors in the page").isEmpty();
    }

    private GamePage findGame() {
        eval(
                "customElements.whenDefined('orbfall-game').then(() => { window.game = document.querySelector('orbfall-game'); })");
        return this;
    }
}
