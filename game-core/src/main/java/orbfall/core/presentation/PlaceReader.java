package orbfall.core.presentation;

import java.util.Collection;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.KnownNames;
import orbfall.core.model.Loot;
import orbfall.core.model.NameUse;
import orbfall.core.model.SchemaType;

/** Checks one place on the map. */
@OnDemand(Part.GAMES)
public final class PlaceReader {
    @Description("What it is called.")
    final TextProperty name = Property.required(Property.shown("name"));

    @Description("A sentence or two, for its card.")
    final TextProperty about = Property.shown("about");

    @Description("Where it lies, from 0 to 100 across and down.")
    @SchemaType(SchemaType.Form.MAP_POINT)
    final Property<double[]> at = Property.required(Property.of("at"));

    @Description(value = "The same, on an upright screen.", byDefault = "`at`")
    @SchemaType(SchemaType.Form.MAP_POINT)
    final Property<double[]> uprightAt = Property.of("uprightAt");

    @Description("The rooms in which a player is here. `room@world` is a room in that world alone.")
    final ListProperty<String> rooms = Property.list("rooms");

    @Description("The ids of the places that lead to it. A line joins each to it.")
    final ListProperty<String> from = Property.list("from");

    @Description("Flags. Once all are set, it is marked as done.")
    final ListProperty<String> done = Property.list("done");

    @Description("An image, or a built-in drawing of an island.")
    final TextProperty image = Property.text("image", "");

    @Description("The built-in theme whose colours that island has.")
    @SchemaType(SchemaType.Form.THEME_NAME)
    final TextProperty theme = Property.text("theme", "");

    @Description("The name of whoever guards it, and is beaten once it is done.")
    final TextProperty guardian = Property.shown("guardian");

    @Description("An image of them, or a built-in drawing.")
    final TextProperty guardianImage = Property.text("guardianImage", "");

    @Description("The orb that lies there. The map says whether it is found, and what its gift is.")
    final IntegerProperty orbId = Property.count("orbId", Loot.NO_ORB);

    void check(
            Field place, Pictures pictures, Collection<String> placeIds, Collection<String> roomIds, KnownNames names) {
        name.read(place);
        about.read(place);
        checkPoint(at.in(place));
        checkPoint(uprightAt.in(place));
        for (Field room : rooms.in(place).items()) {
            checkRoom(room, roomIds);
        }
        for (Field other : from.in(place).items()) {
            other.name("place", placeIds, "");
        }
        for (Field flag : done.in(place).items()) {
            NameUse.READS_FLAG.read(flag, "");
        }
        pictures.checkIsland(image.in(place));
        names.assets().theme(theme.in(place), "");
        guardian.read(place);
        pictures.checkFace(guardianImage.in(place));
        orbId.read(place);
        place.warnUnknown();
    }

    private static void checkPoint(Field point) {
        if (point.numbers(2, "[across, down]") != null) {
            for (Field percent : point.items()) {
                if (percent.is(Json.Type.NUMBER)) {
                    percent.number(0, 0, 100);
                }
            }
        }
    }

    private static void checkRoom(Field room, Collection<String> roomIds) {
        String written = room.text("");
        String id = written.contains("@") ? written.substring(0, written.indexOf('@')) : written;
        if (room.is(Json.Type.TEXT) && !roomIds.contains(id)) {
            room.error(Words.unknown("room", id, roomIds));
        }
    }
}
