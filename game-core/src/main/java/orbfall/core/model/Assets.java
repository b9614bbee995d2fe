package orbfall.core.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** The names of the looks and themes that a room can use: the library's, with those of its game. */
public record Assets(Set<String> lookNames, Set<String> themeNames) {
    /** Lists the themes, of which a browser has only the first room's at first. */
    private static final String THEME_INDEX = "looks/theme-index.json";

    /** The library's own. */
    static Assets builtIn(Set<String> lookNames, UnaryOperator<String> content) {
        Field index = JsonParser.parse(content.apply(THEME_INDEX), new Problems(THEME_INDEX));
        return new Assets(lookNames, new LinkedHashSet<>(index.texts(List.of())));
    }

    /** These, with more of each. */
    public Assets with(Set<String> looks, Set<String> themes) {
        return new Assets(union(looks, lookNames), union(themes, themeNames));
    }

    /** Reads a theme's name, in any letter case. */
    public String theme(Field field, String fallback) {
        return themeNames.contains(field.json().text)
                ? field.text(fallback)
                : field.word("theme", themeNames, fallback);
    }

    private static Set<String> union(Set<String> first, Set<String> second) {
        Set<String> all = new LinkedHashSet<>(first);
        all.addAll(second);
        return all;
    }
}
