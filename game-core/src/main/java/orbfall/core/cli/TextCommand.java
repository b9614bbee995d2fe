package orbfall.core.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Collection;
import java.util.concurrent.Callable;
import orbfall.core.check.GameCheck;
import orbfall.core.check.LanguageFile;
import orbfall.core.files.GameSource;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.CheckedPaths;
import orbfall.core.level.GameFiles;
import orbfall.core.session.BundledContent;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "text", description = "Prints a language file with each of a game's texts, ready to be translated.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class TextCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "GAME", description = "A folder, a zip or a game file.")
    Path game;

    @Option(names = "--missing", paramLabel = "TAG", description = "Only those that this language's file lacks.")
    @Nullable
    String language;

    @Override
    public Integer call() {
        GameFiles files = GameSource.open(game);
        GameCheck.Text text =
                GameCheck.read(BundledContent.read(), files, function -> false).text();
        Collection<String> sources = language == null ? text.sources() : missingIn(language, text, files);
        String entries = sources.stream()
                .map(source -> "\n    " + Json.of(source) + ": \"\"")
                .collect(joining(","));
        command.commandLine().getOut().println("{\n  \"text\": {" + entries + "\n  }\n}");
        return 0;
    }

    private static Collection<String> missingIn(String tag, GameCheck.Text text, GameFiles files) {
        Problems problems = new Problems(files.describe(GameFiles.MANIFEST));
        String path = text.files().get(tag);
        if (path == null) {
            throw problems.fatal(
                    0, "", Words.unknown("language", tag, text.files().keySet()));
        } else if (files.size(path) == GameFiles.MISSING) {
            throw problems.fatal(0, "", CheckedPaths.describeMissing(path, files));
        }
        return new LanguageFile(files, path, problems).missing(text.sources());
    }
}
