package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import orbfall.build.SiteServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each package, used as the docs say, from a folder outside the checkout. It needs Node.js and the package registries. */
@Tag("packages")
class PackagesIT {
    @TempDir
    private Path folder;

    private static String run(Path in, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(in.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", List.of(command), output).isZero();
        return output;
    }

    private String run(String... command) throws IOException, InterruptedException {
        return run(folder, Map.of(), command);
    }

    /** Copies examples into the folder, each under the name in its first line. */
    private void copyRecipes(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(folder.resolve(name), Recipes.with("// " + name));
        }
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
        copyRecipes("main.js", "vite.config.js", "Arcade.jsx", "game.test.mjs");
        Files.writeString(folder.resolve("index.html"), """
                <!doctype html><script type="module" src="main.js"></script><div id="root"></div>
                <script type="module">
                  import { createElement } from 'react';
                  import { createRoot } from 'react-dom/client';
                  import { Arcade } from './Arcade.jsx';
                  if (location.search) createRoot(document.querySelector('#root')).render(createElement(Arcade));
                </script>""");
        run("npx", "vite", "build");

        try (SiteServer site = new SiteServer(folder.resolve("dist"), 0);
                GamePage game = new GamePage()) {
            run(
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
    void aMavenProjectPlaysARoomThroughGame() throws Exception {
        // In a copy, so that the build which is running this test is left alone.
        Path project = Files.createDirectories(folder.resolve("orbfall"));
        run(
                Path.of(".."),
                Map.of(),
                "sh",
                "-c",
                "tar c --exclude=target --exclude=node_modules --exclude=.git --exclude=docs . | tar x -C \"$0\"",
                project.toString());
        run(project, Map.of(), "mvn", "-B", "-q", "install", "-Plibrary", "-pl", "game-core", "-am");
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
