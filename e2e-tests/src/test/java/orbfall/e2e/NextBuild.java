package orbfall.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The site, built again from a copy of the sources in which each of the large files differs. */
final class NextBuild {
    /** The next build's boneyard sets it. */
    private static final String NEW_FLAG = "upgraded";

    private static Path site;

    private NextBuild() {}

    static Path site() throws IOException {
        if (site == null) {
            try {
                site = build();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        return site;
    }

    /** Whether the first pack is the next build's, and then whether the second is. It leaves the room. */
    static Object partsIn(Tab tab) {
        return tab.call(
                """
                async level => {
                  await game.ready;
                  await game.importSave(game.exportSave()); // It waits for the other rooms.
                  await game.load(level);
                  game.step(90, {});
                  if (game.state().room !== 'boneyard') throw new Error('Still in ' + game.state().room);
                  return [game.shadowRoot.querySelector('#upgraded') !== null, game.state().flags.includes('%s')];
                }""".formatted(NEW_FLAG),
                GamePage.level("'exits': [{'to': 'boneyard', 'min': [1, 1, 1], 'max': [2, 2, 2]}]"));
    }

    private static Path build() throws IOException, InterruptedException {
        // Within the checkout, where Node.js finds the packages.
        Path copy = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "next-build");
        Folders.copy(
                Path.of(".."),
                copy,
                "static",
                "build-tools/src/main/js",
                "webgl-renderer/src/main",
                "web-frontend/target/wasm",
                "game-core/target/orbfall-cli.jar",
                "package.json",
                "LICENSE");
        Path target = copy.resolve("web-frontend/target");
        byte[] emptyCustomSection = {0, 2, 1, 'x'};
        Files.write(target.resolve("wasm/orbfall.wasm"), emptyCustomSection, StandardOpenOption.APPEND);
        Files.writeString(copy.resolve("static/ui/hud/hud.html"), "<i id='upgraded'></i>", StandardOpenOption.APPEND);
        Files.writeString(
                copy.resolve("static/content/levels/boneyard.json"),
                GamePage.level("'id': 'boneyard', 'triggers': [{'do': [{'setFlag': '" + NEW_FLAG + "'}]}]"));

        Commands.run(copy, "node", "build-tools/src/main/js/build-site.js", target.toString(), "false");
        return target.resolve("dist");
    }
}
