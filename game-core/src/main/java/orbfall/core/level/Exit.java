package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.math.Box;
import orbfall.core.model.Loadout;
import orbfall.core.model.Loot;
import orbfall.core.model.NameUse;
import orbfall.core.model.ShapeReader;
import org.jspecify.annotations.Nullable;

/**
 * A way to another room.
 *
 * @param to a built-in room
 * @param realm the world that it leads into, or null for this room's
 * @param flag what must be set for it to be open, or empty
 * @param orbs the least orb count at which it is open
 * @param tools what the player must have found
 * @param label where it leads, in words that show while the player is near
 * @param orbId the orb that lies that way, which hovers over it until it is found; or {@link Loot#NO_ORB}
 */
public record Exit(
        Box box,
        String to,
        @Nullable Realm realm,
        String flag,
        int orbs,
        List<Loadout.Tool> tools,
        String label,
        int orbId) {

    static Exit read(Field field, List<String> rooms) {
        Field world = field.get("world");
        Exit exit = new Exit(
                field.track(ShapeReader.box(field)),
                field.require("to").name("room", rooms, ""),
                world.isPresent() ? world.choice(Realm.values(), Realm.MAIN) : null,
                NameUse.READS_FLAG.read(field.get("flag"), ""),
                field.get("orbs").count(0),
                Loadout.readTools(field.get("tools")),
                NameUse.SHOWS_PROMPTS.read(field.get("label"), ""),
                field.get("orbId").count(Loot.NO_ORB));
        field.warnUnknown();
        return exit;
    }
}
