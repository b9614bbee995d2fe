package orbfall.web.look;

import java.util.List;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Field;

/**
 * How one of the four players is told from the others.
 *
 * @param marker the number of their shape, which {@code sprite.frag} draws
 */
public record Seat(int colour, int marker) {
    private static final List<String> MARKERS = List.of("triangle", "square", "star", "circle");

    static Seat read(Field field) {
        int marker = MARKERS.indexOf(field.require("marker").name("marker", MARKERS, ""));
        Seat seat = new Seat(ColourProperty.readValue(field.require("colour")), marker);
        field.warnUnknown();
        return seat;
    }
}
