package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.math.Box;
import orbfall.core.model.Shapes;

/**
 * A way to another room.
 *
 * @param to a built-in room
 * @param flag what must be set for it to be open, or empty
 */
public record Exit(Box box, String to, String flag) {
    static Exit read(Field field, List<String> rooms) {
        Exit exit = new Exit(
                Shapes.box(field),
                field.require("to").name("room", rooms, ""),
                field.get("flag").text(""));
        field.warnUnknown();
        return exit;
    }
}
