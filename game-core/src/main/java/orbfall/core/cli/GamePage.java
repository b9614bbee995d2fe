package orbfall.core.cli;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;

/** Writes the {@code index.html} of a game's site. */
final class GamePage {
    static final String PATH = "index.html";

    /** Where the game's own files lie in its site. */
    static final String GAME_FOLDER = "game/";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    /** Keeps a browser from asking the host for its own icon. */
    private static final String NO_IMAGE = "data:,";

    private final Json manifest;

    private GamePage(Json manifest) {
        this.manifest = manifest;
    }

    /** {@code manifest} need not be valid, as the page shows its errors. */
    static byte[] of(Json manifest, Engine engine) {
        GamePage page = new GamePage(manifest);
        // In one pass, so that a title cannot bring a placeholder of its own.
        return PLACEHOLDER
                .matcher(engine.pageTemplate())
                .replaceAll(placeholder -> Matcher.quoteReplacement(escape(page.value(placeholder.group(1)))))
                .getBytes(StandardCharsets.UTF_8);
    }

    static Json manifestOf(GameFiles files) {
        Problems problems = new Problems(files.describe(GameFiles.MANIFEST));
        return JsonParser.parse(files.text(GameFiles.MANIFEST), GameReader.LIMITS, problems)
                .json();
    }

    private String value(String placeholder) {
        return switch (placeholder) {
            case "title" -> text("title", text("id", "Game"));
            case "tagline" -> text("tagline", "");
            case "language" -> text("language", "en");
            case "icon" -> imageUrl(text("icon", ""));
            default -> throw new IllegalArgumentException(placeholder);
        };
    }

    private String text(String field, String fallback) {
        Json value = manifest.member(field);
        return value.type == Json.Type.TEXT && !value.text.isEmpty() ? value.text : fallback;
    }

    private static String imageUrl(String path) {
        if (path.isEmpty() || path.startsWith("data:")) {
            return path.isEmpty() ? NO_IMAGE : path;
        }
        String encoded = URLEncoder.encode(path.replace('\\', '/'), StandardCharsets.UTF_8);
        return GAME_FOLDER + encoded.replace("+", "%20").replace("%2F", "/");
    }

    /** For an element's text, and for an attribute in double quotes. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
