package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.FluentWait;

/** A tab of the system's WebKitGTK, which Playwright cannot drive. It needs a display. */
final class WebKitTab implements Tab {
    private final Process server;
    private final RemoteWebDriver driver;

    WebKitTab() {
        Path program = Browsers.find("ORBFALL_WEBKIT", "WebKitWebDriver")
                .orElseThrow(() -> new AssertionError("No WebKitWebDriver on PATH or in ORBFALL_WEBKIT"));
        int port = PortProber.findFreePort();
        ProcessBuilder command = new ProcessBuilder(program.toString(), "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target/webkit.log").toFile());
        // The concurrent collector's signals can corrupt any module's stack on Linux. docs/building.md says how.
        command.environment().put("JSC_useConcurrentGC", "0");
        try {
            server = command.start();
            driver = connect(port);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RemoteWebDriver connect(int port) throws IOException {
        try {
            PortProber.waitForPortUp(port, 30, TimeUnit.SECONDS);
            RemoteWebDriver session = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(),
                    new ImmutableCapabilities("browserName", "MiniBrowser"),
                    /* enableTracing= */ false);
            session.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
            session.manage().window().setSize(new Dimension(480, 320));
            return session;
        } catch (RuntimeException e) {
            stopServer();
            throw e;
        }
    }

    @Override
    public void navigate(String url) {
        assertNothingWasThrown();
        driver.get(url);
        preparePage();
    }

    @Override
    public void awaitReload(String script) {
        assertNothingWasThrown();
        driver.executeScript("setTimeout(() => " + script + ")");
        new FluentWait<>(driver)
                .withTimeout(Duration.ofMinutes(1))
                .ignoring(WebDriverException.class)
                .until(unused -> eval("!window.game"));
        preparePage();
    }

    private void preparePage() {
        driver.executeScript(GamePage.SKIP_TRIANGLES);
        driver.executeScript("""
                window.uncaught = [];
                addEventListener('error', event => uncaught.push(event.message));
                addEventListener('unhandledrejection', event => uncaught.push(String(event.reason)));""");
    }

    @Override
    public Object call(String function, String argument) {
        return driver.executeScript("return (" + function + ")(arguments[0])", argument);
    }

    @Override
    public void keyDown(String key) {
        new Actions(driver).keyDown(key).perform();
    }

    @Override
    public void keyUp(String key) {
        new Actions(driver).keyUp(key).perform();
    }

    @Override
    public byte[] screenshot() {
        eval("{ window.wantsPicture = true; }");
        eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    @Override
    public void close() {
        try {
            assertNothingWasThrown();
            driver.quit();
        } finally {
            stopServer();
        }
    }

    private void assertNothingWasThrown() {
        assertThat((List<?>) eval("window.uncaught ?? []"))
                .as("uncaught errors in the page")
                .isEmpty();
    }

    private void stopServer() {
        server.descendants().forEach(ProcessHandle::destroy);
        server.destroy();
    }
}
