package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Box;
import orbfall.core.model.AreaReader;
import orbfall.core.model.Loadout;
import orbfall.core.model.Loot;
import orbfall.core.model.NameUse;
import orbfall.core.model.SchemaType;

/**
 * A way to another room.
 *
 *
 * @param realm the world that it leads into, or empty for this room's
 */
@Includes(AreaReader.class)
public record Exit(
        Box box, String to, String realm, String flag, int orbs, List<Loadout.Tool> tools, String label, int orbId) {

    @Description("The room that it leads to: one of its game's, or for a level by itself a built-in one.")
    @SchemaType(SchemaType.Form.ROOM_NAME)
    static final TextProperty TO = Property.required(Property.text("to", ""));

    @Description(value = "The world that it leads into.", byDefault = "this room's")
    @SchemaType(SchemaType.Form.WORLD_NAME)
    static final TextProperty WORLD = Property.text("world", "");

    @Description("A flag that must be set for it to be open.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.READS_FLAG);

    @Description("The least orb count at which it is open.")
    static final IntegerProperty ORBS = Property.count("orbs", 0);

    @Description("The tools that the player must have found.")
    static final ListProperty<Loadout.Tool> TOOLS = Property.list("tools");

    @Description("Where it leads, in words that show while the player is near.")
    static final TextProperty LABEL = Property.tracked("label", NameUse.SHOWS_PROMPTS);

    @Description("The orb that lies that way, which hovers over it until it is found.")
    static final IntegerProperty ORB_ID = Property.count("orbId", Loot.NO_ORB);

    static Exit read(Field field, Content content) {
        Exit exit = new Exit(
                field.track(AreaReader.read(field)),
                TO.in(field).name("room", content.rooms, ""),
                WORLD.in(field).word("world", content.game.realms().names, ""),
                FLAG.read(field),
                ORBS.read(field),
                Loadout.readTools(TOOLS.in(field)),
                LABEL.read(field),
                ORB_ID.read(field));
        field.warnUnknown();
        return exit;
    }
}
