package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.ColourProperty;
import orbfall.core.level.Realm;
import orbfall.core.look.CustomLook;
import orbfall.core.look.GameArt;
import orbfall.core.look.ThemeSpec;
import orbfall.web.content.ContentFiles;
import org.jspecify.annotations.Nullable;

/** The figures and palettes of a game: its own, and under those the library's. */
public final class Looks {
    private final ContentFiles files;
    private final BuiltInLooks library;
    private final List<Seat> seats = new ArrayList<>();

    /** Those of the game's own looks that have been asked for. */
    private final Map<String, Figure> built = new LinkedHashMap<>();

    private GameArt art = GameArt.NONE;

    public Looks(ContentFiles files) {
        this.files = files;
        library = new BuiltInLooks(files);
        files.readEach("looks/seats.json", (player, field) -> seats.add(Seat.read(field)));
    }

    /** Takes the looks and themes of the game that is being played. */
    @SuppressWarnings("ReferenceEquality") // All the rooms of a game share its art.
    public void use(GameArt newArt) {
        if (newArt != art) {
            art = newArt;
            built.clear();
        }
    }

    /** The readers admit only the names of looks that there are. */
    public Figure figure(String look) {
        Figure custom = customFigure(look);
        return custom == null ? library.figure(look) : custom;
    }

    /** The figure of a look that has a form of its own in each parallel world, as an orb has; else its only one. */
    public Figure figure(String look, Realm realm) {
        String form = look + "_" + realm.name();
        boolean hasForm = art.looks().containsKey(form)
                || (library.has(form) && !art.looks().containsKey(look));
        return figure(hasForm ? form : look);
    }

    /** Whether figures or themes that were stood in for have come since the last call. */
    public boolean takeArrived() {
        boolean haveArrived = library.takeArrived();
        if (haveArrived) {
            // One of these may extend a stand-in.
            built.clear();
        }
        return haveArrived;
    }

    /** Whether the part of the module that draws what the first room lacks has come. It comes with the figures. */
    public boolean canDrawAll() {
        return files.hasAllFigures();
    }

    public Seat seat(int seat) {
        return seats.get(seat);
    }

    /** The figure of a player: their look's form for their seat, if it has one. The first player needs none while alone. */
    public Figure playerFigure(String look, int seat, boolean isAlone) {
        Figure figure = figure(look);
        boolean hasForm = (seat > 0 || !isAlone) && seat < figure.seats().size();
        return hasForm && library.hasAllOrWaits() ? figure(figure.seats().get(seat)) : figure;
    }

    /** The colour that tells one of several players from the first, where their look has no form for their seat. */
    public int seatTint(String look, int seat) {
        return seat == 0 || seat < figure(look).seats().size()
                ? ColourProperty.NONE
                : seat(seat).colour();
    }

    public Palette palette(String theme) {
        ThemeSpec custom = art.themes().get(theme);
        return Palette.of(custom == null ? library.theme(theme) : custom, this::figure);
    }

    public Palette palette(String theme, Realm realm) {
        return realm.theme().isEmpty() ? palette(theme) : palette(theme).under(palette(realm.theme()));
    }

    private @Nullable Figure customFigure(String look) {
        CustomLook custom = art.looks().get(look);
        if (custom != null && !built.containsKey(look)) {
            built.put(look, new CustomFigures(library).build(custom));
        }
        return custom == null ? null : requireNonNull(built.get(look));
    }
}
