package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import orbfall.core.cli.SiteServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.net.UrlChecker;

/** Each package, used as the docs say, from a folder outside the checkout. It needs Node.js and the package registries. */
@Tag("packages")
@Tag("untimed")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class PackagesIT {
    private static final String HAS_FONTS = "() => document.fonts.size === 2";

    @TempDir
    private Path folder;

    private String run(String... command) throws IOException, InterruptedException {
        return Commands.run(folder, command);
    }

    /** Copies examples into the folder, each under the name in its first line. */
    private void copyRecipes(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(folder.resolve(name), Recipes.with("// " + name));
        }
    }

    /** The sources alone, so that the build which is running this test is left as it is. */
    private Path copyOfTheProject() throws IOException, InterruptedException {
        Path project = Files.createDirectories(folder.resolve("orbfall"));
        Commands.run(
                Path.of(".."),
                "sh",
                "-c",
                "tar c --exclude=target --exclude=node_modules --exclude=.git --exclude=docs . | tar x -C \"$0\"",
                project.toString());
        return project;
    }

    /** Its files are named for their input, so a build of the same sources is spared half a minute of the same work. */
    private static void addBinaryensCache(Path repository) throws IOException, InterruptedException {
        String cache = "web-frontend/target/binaryen";
        if (Files.exists(Path.of("..", cache))) {
            Folders.copy(Path.of(".."), repository, cache);
            Commands.run(repository, "git", "add", "--force", cache);
        }
    }

    /** With no configuration file. */
    private void assertPlaysUnderVitesDevelopmentServer() throws IOException, UrlChecker.TimeoutException {
        int port = PortProber.findFreePort();
        Process vite = new ProcessBuilder(
                        "node", "node_modules/vite/bin/vite.js", "--host=127.0.0.1", "--strictPort", "--port=" + port)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target/vite.log").toFile())
                .start();
        try (GamePage game = new GamePage()) {
            // Vite opens its port for a moment to see that it is free, so only an answer shows that it is serving.
            URL address = URI.create("http://127.0.0.1:" + port + "/").toURL();
            new UrlChecker().waitUntilAvailable(1, TimeUnit.MINUTES, address);
            assertPlays(game.open(address.toString()));
        } finally {
            vite.destroy();
        }
    }

    private static void assertPlays(GamePage game) {
        game.eval("game.setAttribute('manual', ''); game.start()");
        assertThat(game.number("game.step(30, { move: [1, 0] }); game.state().player.at[0]"))
                .isGreaterThan(3);
        game.page.waitForFunction(HAS_FONTS);
    }

    @Test
    void theZipPlaysInAPlainPageAndInASandboxedFrame() throws IOException {
        try (ZipFile zip = new ZipFile("../web-frontend/target/orbfall-web.zip")) {
            for (ZipEntry entry : zip.stream().toList()) {
                Path file = folder.resolve("orbfall").resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip.getInputStream(entry), file);
            }
        }
        Files.writeString(folder.resolve("plain.html"), Recipes.with("orbfall/orbfall.js"));
        Files.writeString(folder.resolve("framed.html"), Recipes.with("<iframe"));
        try (SiteServer site = new SiteServer(folder, 0);
                GamePage game = new GamePage()) {
            game.open(site.address() + "plain.html").page.click("button.play");
            game.awaitReady().page.keyboard().down("KeyD");
            game.page.waitForFunction("game.state().player.at[0] > 3");

            game.page.navigate(site.address() + "framed.html");
            game.page.frameLocator("iframe").locator("[data-hud=play]").click();
            game.page.keyboard().down("ArrowRight");
            game.page
                    .frames()
                    .get(1)
                    .waitForFunction("document.querySelector('orbfall-game').state().player.at[0] > 3");
            game.page.frames().get(1).waitForFunction(HAS_FONTS);
        }
    }

    @Test
    void theNpmPackagePlaysInAViteAppWithReactAndUnderPlaywright() throws Exception {
        Files.writeString(folder.resolve("package.json"), "{ \"private\": true, \"type\": \"module\" }");
        run("npm", "pack", "--silent", Browsers.DIST.toAbsolutePath().toString());
        run(
                "npm",
                "install",
                "--no-audit",
                "./orbfall-0.1.0.tgz",
                "vite@6.4.6",
                "react@19",
                "react-dom@19",
                "playwright-core@1");
        copyRecipes("main.js", "Arcade.jsx", "game.test.mjs");
        Files.writeString(folder.resolve("index.html"), """
                <!doctype html><script type="module" src="main.js"></script><div id="root"></div>
                <script type="module">
                  import { createElement } from 'react';
                  import { createRoot } from 'react-dom/client';
                  import { Arcade } from './Arcade.jsx';
                  if (location.search) createRoot(document.querySelector('#root')).render(createElement(Arcade));
                </script>""");
        assertPlaysUnderVitesDevelopmentServer();
        run("npx", "vite", "build");

        try (SiteServer site = new SiteServer(folder.resolve("dist"), 0);
                GamePage game = new GamePage()) {
            Commands.run(
                    folder,
                    Map.of(
                            "PAGE_URL",
                            site.address(),
                            "BROWSER",
                            Browsers.chromiumPath().toString()),
                    "node",
                    "game.test.mjs");

            game.page.navigate(site.address() + "?react");
            game.page.locator("#root orbfall-game").evaluate("""
                    async game => {
                      await game.start();
                      game.resume();
                      game.step(220);
                      game.damage(game.state().entities.find(entity => entity.model === 'sentry').id, 99);
                      game.step(1);
                    }""");
            game.page.waitForFunction("Number(document.querySelector('output').value) >= 20");
        }
    }

    @Test
    @EnabledIfSystemProperty(
            named = "packages.sweep",
            matches = "true",
            disabledReason = "It builds all of the game again")
    void theGitUrlInstallsAGameThatPlaysUnderVite() throws Exception {
        Path repository = copyOfTheProject();
        Commands.run(repository, "git", "init", "--quiet");
        Commands.run(repository, "git", "add", "--all");
        addBinaryensCache(repository);
        Commands.run(repository, "git", "-c", "user.name=Test", "-c", "user.email=", "commit", "-qm", "Copy");
        Files.writeString(folder.resolve("package.json"), "{ \"private\": true, \"type\": \"module\" }");
        Files.writeString(folder.resolve("index.html"), "<!doctype html><script type='module' src='main.js'></script>");
        copyRecipes("main.js");

        run("npm", "install", "--no-audit", "git+" + repository.toUri(), "vite@8.4.6");

        run("node", "--input-type=module", "--eval", "import 'orbfall'");
        assertPlaysUnderVitesDevelopmentServer();
        run("npx", "vite", "build");
        try (SiteServer site = new SiteServer(folder.resolve("dist"), 0);
                GamePage game = new GamePage()) {
            assertPlays(game.open(site.address()));
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "packages.sweep", matches = "true", disabledReason = "It builds the core again")
    void aMavenProjectPlaysARoomThroughGame() throws Exception {
        Path project = copyOfTheProject();
        Commands.run(project, "mvn", "-B", "-q", "install", "-Plibrary", "-pl", "game-core", "-am");
        try (ZipFile javadoc = new ZipFile(
                project.resolve("game-core/target/game-core-0.1.0-javadoc.jar").toFile())) {
            assertThat(javadoc.stream().map(ZipEntry::getName))
                    .contains("orbfall/core/Game.html")
                    .noneMatch(name -> name.contains("/world/"));
        }
        Files.writeString(
                Files.createDirectories(folder.resolve("src/main/java")).resolve("Main.java"),
                Recipes.with("// Main.java"));
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>example</artifactId><version>1</version>
                  <properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
                  <dependencies>%s</dependencies>
                </project>""".formatted(Recipes.with("<dependency>")));

        assertThat(run(
                        "mvn",
                        "-B",
                        "-q",
                        "compile",
                        "org.codehaus.mojo:exec-maven-plugin:3.6.4:java",
                        "-Dexec.mainClass=Main"))
                .contains("finished");
    }
}
