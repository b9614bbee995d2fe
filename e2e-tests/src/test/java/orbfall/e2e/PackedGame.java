package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Frame;
import com.sun.net.httpserver.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import orbfall.core.cli.SiteServer;

/**
 * A zip that {@code pack} wrote, served from a sub-path and opened at its title in another origin's sandboxed frame.
 * There the element is {@code game}. Closing it fails the test if a request failed or strayed, if the game reported an
 * error, or if the page ever showed Orbfall's name or poster.
 */
final class PackedGame implements AutoCloseable {
    /** As a site of games has it. The game keeps its origin, and so its saves. */
    static final String WITH_ORIGIN = "allow-scripts allow-same-origin";

    /** The strictest that can run a game. It has no storage, and its host must allow CORS. */
    static final String WITHOUT_ORIGIN = "allow-scripts";

    private static final String SUB_PATH = "html/4 2/";

    /** Looks at each frame, since a poster may show only while the game loads. */
    private static final String WATCH = """
        window.faults = new Set();
        addEventListener('orbfall-error', ({ detail }) => faults.add(detail.message));
        (function look() {
          window.game = document.querySelector('orbfall-game');
          const parts = [...document.querySelectorAll('body *'), ...game?.shadowRoot?.querySelectorAll('*') ?? []];
          const isShown = part => part.checkVisibility({ visibilityProperty: true }) && !part.closest('defs');
          for (const part of parts.filter(isShown)) {
            const words = [part.ariaLabel, part.title, part.childElementCount ? '' : part.textContent].join();
            if (/orbfall/i.test(words + document.title) || part.matches('[href="#logo"], [href="#isle"], [href^="#land-"]')) {
              faults.add('Orbfall shows in ' + part.cloneNode().outerHTML);
            }
          }
          requestAnimationFrame(look);
        })();""";

    final GamePage host = new GamePage();
    final Frame frame;

    private final boolean hasStorage;
    private final SiteServer gameServer;
    private final SiteServer hostServer;
    private final List<String> badRequests = new ArrayList<>();

    PackedGame(Path zip, String sandbox) throws IOException {
        hasStorage = sandbox.equals(WITH_ORIGIN);
        Path folder = Files.createTempDirectory(Path.of("target"), "packed");
        unpack(zip, folder.resolve(SUB_PATH));
        gameServer = new SiteServer(folder, 0, Filter.beforeHandler("CORS", exchange -> {
            if (sandbox.equals(WITHOUT_ORIGIN)) {
                exchange.getResponseHeaders().set("Access-Control-Allow-Origin", "*");
            }
        }));
        hostServer = new SiteServer(folder, 0);
        String address = gameServer.address() + SUB_PATH.replace(" ", "%20");
        Files.writeString(folder.resolve("index.html"), """
                <!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
                <iframe src="%sindex.html" sandbox="%s" style="display: block; border: 0; width: 100vw; height: 100vh">
                </iframe>""".formatted(address, sandbox));

        host.page.addInitScript(WATCH);
        host.page.onResponse(response -> {
            boolean isOwn = response.url().startsWith(address) || response.url().equals(hostServer.address());
            if (!response.ok() || (response.url().startsWith("http") && !isOwn)) {
                badRequests.add(response.status() + " " + response.url());
            }
        });
        host.page.navigate(hostServer.address());
        frame = host.page.frames().get(1);
        frame.waitForFunction("window.game?.ready?.then(() => true)");
    }

    /** Starts a run from the title, and walks with a real key. */
    void play() {
        frame.click("[data-hud=play]");
        frame.waitForFunction("!game.state().paused && game.state().tick > 0");
        frame.evaluate("window.startX = game.state().player.at[0]");
        host.page.keyboard().down("ArrowRight");
        // A game may open with a dialogue.
        for (int presses = 0; !(boolean) frame.evaluate("game.state().player.at[0] > startX + 0.3"); presses++) {
            assertThat(presses).as("tries to walk").isLessThan(300);
            host.page.keyboard().press("KeyE");
            host.page.waitForTimeout(100);
        }
        host.page.keyboard().up("ArrowRight");
    }

    @Override
    public void close() {
        try (host;
                gameServer;
                hostServer) {
            assertThat((List<?>) frame.evaluate("[...faults]"))
                    .filteredOn(fault -> hasStorage || !fault.toString().contains("storage is blocked"))
                    .isEmpty();
            assertThat(badRequests).isEmpty();
        }
    }

    private static void unpack(Path file, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                Path copy = folder.resolve(entry.getName());
                Files.createDirectories(copy.getParent());
                Files.copy(zip.getInputStream(entry), copy);
            }
        }
    }
}
