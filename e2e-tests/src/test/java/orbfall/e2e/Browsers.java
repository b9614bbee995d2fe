package orbfall.e2e;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orbfall.core.cli.SiteServer;

/** The browsers and the server that the tests share. A browser that cannot be found fails the test. */
final class Browsers {
    static final Path DIST = Path.of("../web-frontend/target/dist");

    /** A copy of the site, which tests can add pages to. Each JVM has its own. */
    static final Path SERVED = Path.of(System.getProperty("site.copy", "target/site"));

    /**
     * Chromium loads its address bar's pop-ups in every window, and starts a spare process: a second's work for each
     * test. This list replaces Playwright's own, which follows those three.
     */
    private static final List<String> CHROMIUM_FLAGS = List.of("--disable-features="
            + "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
            + "AimEnabled,AutoDeElevate,AvoidUnnecessaryBeforeUnloadCheckSync,BlockOriginHeaderModificationOnRedirect,"
            + "DestroyProfileOnBrowserClose,DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,"
            + "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning,"
            + "Translate");

    /** The game follows the browser's language, and the tests expect English whatever the machine's is. */
    private static final Playwright PLAYWRIGHT = Playwright.create(new Playwright.CreateOptions()
            .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "LANGUAGE", "en_US")));

    static final SiteServer SITE = serve();

    private static Browser chromium;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(PLAYWRIGHT::close));
    }

    private Browsers() {}

    static Browser chromium() {
        if (chromium == null) {
            chromium = PLAYWRIGHT
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromiumPath())
                            .setArgs(CHROMIUM_FLAGS));
        }
        return chromium;
    }

    /** One that keeps its data in a folder, as a player's does. The caller closes it. */
    static BrowserContext chromiumWithProfile(Path folder) {
        return PLAYWRIGHT
                .chromium()
                .launchPersistentContext(
                        folder,
                        new BrowserType.LaunchPersistentContextOptions()
                                .setExecutablePath(chromiumPath())
                                .setArgs(CHROMIUM_FLAGS)
                                .setViewportSize(160, 90));
    }

    /** The system's, or else the one that Playwright would have installed. */
    static Path chromiumPath() {
        return find("ORBFALL_BROWSER", "chromium", "chromium-browser", "google-chrome")
                .orElseGet(() -> Path.of(PLAYWRIGHT.chromium().executablePath()));
    }

    /** Firefox has WebGL2 only with a window, so this needs a display. The caller closes it. */
    static Browser launchFirefox() {
        Path firefox = find("ORBFALL_FIREFOX", "firefox-esr", "firefox")
                .orElseThrow(() -> new AssertionError("No Firefox on PATH or in ORBFALL_FIREFOX"));
        return PLAYWRIGHT
                .firefox()
                .launch(new BrowserType.LaunchOptions()
                        .setChannel("moz-firefox")
                        .setExecutablePath(firefox)
                        .setHeadless(false));
    }

    static Optional<Path> find(String variable, String... names) {
        String chosen = System.getenv(variable);
        if (chosen != null && !chosen.isEmpty()) {
            return Optional.of(Path.of(chosen));
        }
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** The path in the site of a file whose name has a hash: {@code assets/rest-0123abcdef.bin} for {@code rest.bin}. */
    static String asset(String name) {
        try (var files = Files.newDirectoryStream(DIST.resolve("assets"), name.replace(".", "-??????????."))) {
            return "assets/" + files.iterator().next().getFileName();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void write(String name, String text) {
        try {
            Files.createDirectories(SERVED.resolve(name).getParent());
            Files.writeString(SERVED.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static SiteServer serve() {
        try {
            Folders.copy(DIST, SERVED, "");
            return new SiteServer(SERVED, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
