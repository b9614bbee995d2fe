package orbfall.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** Drops comments and indentation. It goes by lines, so it suits only files with no string that spans two. */
final class Minifier {
    private Minifier() {}

    static String read(Path file) throws IOException {
        String name = file.getFileName().toString();
        String text = Files.readString(file);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "json" ->
                JsonParser.parse(text, new Problems(file.toString())).json().toString();
            case "html" -> trimLines(text.replaceAll("(?s)<!--.*?-->", ""));
            case "css" ->
                trimLines(text.replaceAll("(?s)/\\*.*?\\*/", ""))
                        .replaceAll(" ?([{;}])\n", "$1")
                        .replace(": ", ":")
                        .replace(";}", "}");
            // Comments that open with one star are hints to bundlers, and stay.
            case "js" -> trimLines(text.replaceAll("(?s)/\\*\\*.*?\\*/", "").replaceAll("(?m)(^|\\s)// .*", ""));
            case "glsl", "vert", "frag" -> trimLines(text.replaceAll("//.*", ""));
            default -> throw new IOException("There is no way to minify " + file);
        };
    }

    private static String trimLines(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.strip() + "\n")
                .collect(Collectors.joining());
    }
}
