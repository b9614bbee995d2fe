package orbfall.core.look;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.model.Catalog;

/**
 * The built-in looks, clips and themes, as far as checking a game's own needs them.
 *
 * @param figures the name of every look, those that only a theme or a hazard shows included
 * @param themes as they are written
 */
public record LookLibrary(Set<String> figures, Set<String> clipSets, Map<String, Field> themes) {
    public static final String CLIPS = "looks/clips.json";
    public static final String THEMES = "looks/themes.json";

    /** In {@code looks/}. A figure may extend one that comes before it. */
    public static final List<String> FIGURE_FILES =
            List.of("party", "enemies", "items", "effects", "scenery", "landmarks", "litter", "fixtures", "hazards");

    /** {@code content} gives a file's text by its path under {@code content/}. */
    public static LookLibrary read(UnaryOperator<String> content) {
        Set<String> figures = new LinkedHashSet<>();
        for (String file : FIGURE_FILES) {
            figures.addAll(membersOf("looks/" + file + ".json", content).keySet());
        }
        membersOf(Catalog.LOOK_INDEX, content).values().forEach(file -> figures.addAll(file.texts(List.of())));
        return new LookLibrary(figures, membersOf(CLIPS, content).keySet(), membersOf(THEMES, content));
    }

    private static Map<String, Field> membersOf(String path, UnaryOperator<String> content) {
        return JsonParser.parse(content.apply(path), new Problems(path)).members();
    }
}
