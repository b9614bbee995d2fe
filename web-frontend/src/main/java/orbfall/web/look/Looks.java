package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.level.Realm;
import orbfall.core.model.Catalog;
import orbfall.core.model.Roles;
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
    private final Map<String, String> roles = new LinkedHashMap<>();
    private final List<Seat> seats = new ArrayList<>();

    private boolean hasAllBuiltIn;

    /** Whether a figure has been asked for that had not come yet. */
    private boolean isWaiting;

    public Looks(ContentFiles files) {
        this.files = files;
        files.readEach(
                Catalog.LOOK_INDEX,
                (file, names) -> names.texts(List.of()).forEach(name -> laterFiles.put(name, file)));
        files.readEach(Roles.FILE, (role, name) -> roles.put(role, name.text("")));
        readBuiltIn();
        files.readEach("looks/seats.json", (look, field) -> seats.add(Seat.read(look, field)));
    }

    /** At first these files may hold only what the first room shows, and are then read again. */
    private void readBuiltIn() {
        hasAllBuiltIn = files.hasAllFigures();
        files.readEach("looks/clips.json", (name, field) -> clipSets.put(name, AnimationClip.readSet(field, clipSets)));
        for (String file : FIGURE_FILES) {
            files.readEach(
                    "looks/" + file + ".json",
                    (name, field) -> figures.put(name, Figure.read(field, clipSets, figures)));
        }
        files.readEach("looks/themes.json", (name, field) -> palettes.put(name, Palette.read(field, figures)));
    }

    /** Reads the rest of the built-in figures and themes if they have just come, and says whether they had. */
    private boolean readArrived() {
        boolean haveArrived = !hasAllBuiltIn && files.hasAllFigures();
        if (haveArrived) {
            readBuiltIn();
        }
        return haveArrived;
    }

    /**
     * The level reader admits only the looks of built-in models and of the index, and a test holds that each has its
     * figure. One that is still on its way is the plain one meanwhile.
     */
    public Figure figure(String look) {
        Figure figure = figures.get(look);
        if (figure != null) {
            return figure;
        } else if (readArrived()) {
            return figure(look);
        } else if (!files.hasAll()) {
            isWaiting = true;
            return requireNonNull(figures.get(roles.get(Roles.PLAIN_LOOK.name)));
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
        return figures.getOrDefault(look + "_" + realm.name(), figure(look));
    }

    public Seat seat(int seat) {
        return seats.get(seat);
    }

    /**
     * The figure of a player, who wears their seat's hat unless a script has given them another look. The first player
     * needs none while alone.
     */
    public Figure playerFigure(String look, int seat, boolean isAlone) {
        boolean hasHat = (seat > 0 || !isAlone) && look.equals(roles.get(Roles.USUAL_HERO));
        isWaiting |= hasHat && !files.hasAll();
        return figure(hasHat && files.hasAll() ? seat(seat).look() : look);
    }

    /** One that is still on its way is the first room's meanwhile. */
    public Palette palette(Theme theme) {
        return palette(Words.of(theme));
    }

    private Palette palette(String theme) {
        Palette palette = palettes.get(theme);
        if (palette != null) {
            return palette;
        } else if (readArrived()) {
            return palette(theme);
        } else if (hasAllBuiltIn) {
            throw new IllegalArgumentException(theme);
        }
        isWaiting = true;
        return palettes.values().iterator().next();
    }

    public Palette palette(Theme theme, Realm realm) {
        return realm.theme().isEmpty() ? palette(theme) : palette(theme).under(palette(realm.theme()));
    }
}
