package orbfall.core.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import orbfall.core.files.GameSource;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.level.GameFiles;
import orbfall.core.session.BundledContent;

/** The site that {@code pack} would write, made from the game's files as they are at each load of its page. */
final class LiveSite implements SiteServer.Site {
    private final Path game;
    private final Engine engine;
    private final PrintWriter log;
    private GameFiles files;

    /** Throws if there is no game there. One that has errors is served, and its page shows them. */
    LiveSite(Path game, Engine engine, PrintWriter log) {
        this.game = game;
        this.engine = engine;
        this.log = log;
        files = GameSource.open(game);
        if (files.size(GameFiles.MANIFEST) == GameFiles.MISSING) {
            throw new Problems(files.describe(GameFiles.MANIFEST)).fatal(0, "", "there is no such file");
        }
    }

    @Override
    public Optional<byte[]> read(String path) {
        try {
            if (path.equals(GamePage.PATH)) {
                return Optional.of(GamePage.of(reload(), engine));
            } else if (path.startsWith(Engine.FOLDER)) {
                return after(Engine.FOLDER, path).filter(engine::has).map(engine::read);
            }
            return after(GamePage.GAME_FOLDER, path).filter(this::isServed).map(files::bytes);
        } catch (BadFileException e) {
            log.println(e.getMessage());
            return Optional.empty();
        }
    }

    /** Looks at the disk afresh, and prints what {@code check} would. */
    private Json reload() {
        CheckCommand.checkGame(game, BundledContent.read(), log);
        try {
            files = GameSource.open(game);
            return GamePage.manifestOf(files);
        } catch (BadFileException printedByTheCheck) {
            return Json.object();
        }
    }

    private boolean isServed(String path) {
        return files.size(path) != GameFiles.MISSING;
    }

    private static Optional<String> after(String folder, String path) {
        return path.startsWith(folder) ? Optional.of(path.substring(folder.length())) : Optional.empty();
    }
}
