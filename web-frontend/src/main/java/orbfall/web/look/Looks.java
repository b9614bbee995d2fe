package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.level.Realm;
import orbfall.core.level.Theme;
import orbfall.web.content.ContentFiles;

/** All the figures and palettes. */
public final class Looks {
    private static final List<String> FIGURE_FILES =
            List.of("party", "enemies", "items", "effects", "scenery", "landmarks", "litter", "fixtures", "hazards");

    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Map<String, Palette> palettes = new LinkedHashMap<>();

    public Looks(ContentFiles files) {
        Map<String, Map<String, AnimationClip>> clipSets = new LinkedHashMap<>();
        files.readEach("looks/clips.json", (name, field) -> clipSets.put(name, AnimationClip.readSet(field, clipSets)));
        for (String file : FIGURE_FILES) {
            files.readEach("looks/" + file + ".json", (name, field) -> figures.put(name, Figure.read(field, clipSets)));
        }
        files.readEach("looks/themes.json", (name, field) -> palettes.put(name, Palette.read(field, figures)));
    }

    /** The level reader admits only looks that built-in models use, and a test holds that each has its figure. */
    public Figure figure(String look) {
        return requireNonNull(figures.get(look), look);
    }

    /** The figure of a look that has a form of its own in each parallel world, as an orb has; else its only one. */
    public Figure figure(String look, Realm realm) {
        return figures.getOrDefault(look + "_" + Words.of(realm), figure(look));
    }

    public Palette palette(Theme theme) {
        return requireNonNull(palettes.get(Words.of(theme)));
    }

    public Palette palette(Theme theme, Realm realm) {
        return realm == Realm.MAIN ? palette(theme) : palette(theme).under(palette(Theme.of(realm)));
    }
}
