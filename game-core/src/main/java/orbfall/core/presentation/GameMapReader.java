package orbfall.core.presentation;

import java.util.Collection;
import java.util.Map;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.KnownNames;

/** Checks a game's {@code map}. */
@OnDemand(Part.GAMES)
public final class GameMapReader {
    /** More would cover one another on a phone. */
    private static final int MOST_PLACES = 40;

    @Description(value = "Its heading.", byDefault = "\"Map\"")
    final TextProperty title = Property.shown("title");

    @Description("An image that is stretched behind the places.")
    final TextProperty image = Property.text("image", "");

    @Description("Its rooms or regions, by id. It has 1 to 40.")
    final Property<Map<String, PlaceReader>> places = Property.required(Property.of("places"));

    void check(Field map, Pictures pictures, Collection<String> rooms, KnownNames names) {
        title.read(map);
        pictures.checkFile(image.in(map));
        Field listed = places.in(map);
        Map<String, Field> byId = listed.members();
        if (byId.size() > MOST_PLACES) {
            throw listed.fatal(byId.size() + " places are more than the limit of " + MOST_PLACES);
        } else if (byId.isEmpty() && listed.is(Json.Type.OBJECT)) {
            listed.error("a map needs a place. For a game with no map, leave \"map\" out");
        }
        for (Field place : byId.values()) {
            new PlaceReader().check(place, pictures, byId.keySet(), rooms, names);
        }
        map.warnUnknown();
    }
}
