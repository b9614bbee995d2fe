package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Theme;

/** All the figures and palettes. */
public final class Looks {
    private static final List<String> FIGURE_FILES =
            List.of("party", "enemies", "items", "effects", "scenery", "fixtures", "hazards");

    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Map<String, Palette> palettes = new LinkedHashMap<>();

    /** {@code content} gives a file's text by its path under {@code content/}. */
    public Looks(UnaryOperator<String> content) {
        Map<String, Map<String, Clip>> clipSets = new LinkedHashMap<>();
        readEach(content, "clips", (name, field) -> clipSets.put(name, Clip.readSet(field, clipSets)));
        for (String file : FIGURE_FILES) {
            readEach(content, file, (name, field) -> figures.put(name, Figure.read(field, clipSets)));
        }
        readEach(content, "themes", (name, field) -> palettes.put(name, Palette.read(field)));
    }

    /** The level reader admits only looks that built-in models use, and a test holds that each has its figure. */
    public Figure figure(String look) {
        return requireNonNull(figures.get(look), look);
    }

    public Palette palette(Theme theme) {
        return requireNonNull(palettes.get(Words.of(theme)));
    }

    private static void readEach(UnaryOperator<String> content, String name, BiConsumer<String, Field> read) {
        String path = "looks/" + name + ".json";
        Problems problems = new Problems(path);
        JsonParser.parse(content.apply(path), problems).members().forEach(read);
        problems.throwErrors();
        if (!problems.warnings().isEmpty()) {
            throw new IllegalStateException(String.join("\n", problems.warnings()));
        }
    }
}
