package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;

/** What a level gives the player, on arrival or by a script, to keep for the run. */
public record Loadout(List<String> followers, List<Tool> tools, List<String> gifts) {
    /** What the player can use besides a strike. */
    public enum Tool {
        ICICLE,
        SHIELD,
        BOOMERANG
    }

    @Description("The models that join the party. Blows pass them by.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final ListProperty<String> FOLLOWERS = Property.list("followers");

    @Description(value = "What the player can use besides a strike.", see = "fixtures.md#tools")
    static final ListProperty<Tool> TOOLS = Property.list("tools");

    @Description(value = "Gifts, as true orbs give them.", see = "orbs.md#gifts")
    @SchemaType(SchemaType.Form.GIFT_NAME)
    static final ListProperty<String> GIFTS = Property.list("gifts");

    public static Loadout read(Field player, KnownNames names) {
        Loadout loadout = new Loadout(
                FOLLOWERS.read(player, names::model), readTools(TOOLS.in(player)), GIFTS.read(player, names::gift));
        player.warnUnknown();
        return loadout;
    }

    public static List<Tool> readTools(Field field) {
        return field.list(tool -> tool.choice(Tool.values(), Tool.ICICLE), List.of());
    }
}
