package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.level.Realm;
import orbfall.core.model.Catalog;
import orbfall.core.model.Theme;
import orbfall.web.content.ContentFiles;

/** All the figures and palettes. */
public final class Looks {
    private static final List<String> FIGURE_FILES =
            List.of("party", "enemies", "items", "effects", "scenery", "landmarks", "litter", "fixtures", "hazards");

    private final ContentFiles files;
    private final Map<String, Map<String, AnimationClip>> clipSets = new LinkedHashMap<>();

    /** The file of each look that comes behind play. */
    private final Map<String, String> laterFiles = new LinkedHashMap<>();

    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Map<String, Palette> palettes = new LinkedHashMap<>();
    private final List<Seat> seats = new ArrayList<>();

    /** Whether a figure has been asked for that had not come yet. */
    private boolean isWaiting;

    public Looks(ContentFiles files) {
        this.files = files;
        files.readEach(
                Catalog.LOOK_INDEX,
                (file, names) -> names.texts(List.of()).forEach(name -> laterFiles.put(name, file)));
        files.readEach("looks/clips.json", (name, field) -> clipSets.put(name, AnimationClip.readSet(field, clipSets)));
        for (String file : FIGURE_FILES) {
            files.readEach(
                    "looks/" + file + ".json",
                    (name, field) -> figures.put(name, Figure.read(field, clipSets, figures)));
        }
        files.readEach("looks/themes.json", (name, field) -> palettes.put(name, Palette.read(field, figures)));
        files.readEach("looks/seats.json", (look, field) -> seats.add(Seat.read(look, field)));
    }

    /**
     * The level reader admits only the looks of built-in models and of the index, and a test holds that each has its
     * figure. One that is still on its way is a crate meanwhile.
     */
    public Figure figure(String look) {
        Figure figure = figures.get(look);
        if (figure != null) {
            return figure;
        } else if (!files.hasAll()) {
            isWaiting = true;
            return requireNonNull(figures.get("crate"));
        }
        readLater(requireNonNull(laterFiles.get(look), look));
        return requireNonNull(figures.get(look), look);
    }

    /** Whether figures that were stood in for have come since the last call. */
    public boolean takeArrived() {
        boolean haveArrived = isWaiting && files.hasAll();
        isWaiting &= !haveArrived;
        return haveArrived;
    }

    /** A figure's clips are a set that later figures of its file can name. */
    private void readLater(String file) {
        Map<String, Map<String, AnimationClip>> sets = new LinkedHashMap<>(clipSets);
        files.readEach("looks/later/" + file + ".json", (name, field) -> {
            Figure figure = Figure.read(field, sets, figures);
            figures.put(name, figure);
            sets.put(name, figure.clips());
        });
    }

    /** The figure of a look that has a form of its own in each parallel world, as an orb has; else its only one. */
    public Figure figure(String look, Realm realm) {
        return figures.getOrDefault(look + "_" + Words.of(realm), figure(look));
    }

    public Seat seat(int seat) {
        return seats.get(seat);
    }

    /**
     * The figure of a player, who wears their seat's hat unless a script has given them another look. The first player
     * needs none while alone.
     */
    public Figure playerFigure(String look, int seat, boolean isAlone) {
        boolean hasHat = (seat > 0 || !isAlone) && look.equals(Catalog.PLAYER);
        isWaiting |= hasHat && !files.hasAll();
        return figure(hasHat && files.hasAll() ? seat(seat).look() : look);
    }

    public Palette palette(Theme theme) {
        return requireNonNull(palettes.get(Words.of(theme)));
    }

    public Palette palette(Theme theme, Realm realm) {
        return realm == Realm.MAIN ? palette(theme) : palette(theme).under(palette(realm.theme));
    }
}
