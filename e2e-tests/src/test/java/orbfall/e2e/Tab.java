package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;

/** A browser's tab, with the little that tests of every engine need. Closing it fails the test if the page threw. */
interface Tab extends AutoCloseable {
    static PlaywrightTab chromium() {
        return new PlaywrightTab(Browsers.chromium(), /* ownsBrowser= */ false);
    }

    static Tab firefox() {
        return new PlaywrightTab(Browsers.launchFirefox(), /* ownsBrowser= */ true);
    }

    static Tab webKit() {
        return new WebKitTab();
    }

    void navigate(String url);

    /** Waits for the page to load again after running a script that reloads it. */
    void awaitReload(String script);

    /** Calls a function in the page, and waits for its promise. Numbers differ in type by engine, so ask for none. */
    Object call(String function, String argument);

    /** Holds a real key, such as {@code "d"}. */
    void keyDown(String key);

    void keyUp(String key);

    /** A PNG. */
    byte[] screenshot();

    @Override
    void close();

    default Object eval(String expression) {
        return call("() => " + expression, "");
    }

    /** Opens a page, and names its element {@code game}. */
    default void open(String url) {
        navigate(url);
        findGame();
    }

    /** Runs a script that reloads the page, and finds the new element. */
    default void reloadBy(String script) {
        awaitReload(script);
        findGame();
    }

    private void findGame() {
        eval("customElements.whenDefined('orbfall-game')"
                + ".then(() => { window.game = document.querySelector('orbfall-game'); })");
    }

    /** Opens a small game that moves only by {@code step}, and waits for it. */
    default Tab manual() {
        Browsers.write("small-game/index.html", """
                <!doctype html><script type="module" src="../orbfall.js"></script>
                <orbfall-game manual quality="low" style="width: 160px"></orbfall-game>""");
        open(Browsers.SITE.address() + "small-game/");
        eval("game.ready");
        return this;
    }

    default void await(String condition) {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
        while (!Boolean.TRUE.equals(eval("new Promise(wake => setTimeout(wake, 50)).then(() => " + condition + ")"))) {
            assertThat(Instant.now()).as("waiting for " + condition).isBefore(deadline);
        }
    }
}
