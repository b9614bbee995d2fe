package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;

/** What a level gives the player, on arrival or by a script, to keep for the run. */
public record Loadout(List<String> followers, List<Tool> tools, List<Gift> gifts) {
    /** What the player can use besides a strike. */
    public enum Tool {
        ICICLE,
        SHIELD,
        BOOMERANG
    }

    public static Loadout read(Field player, KnownNames names) {
        Loadout loadout = new Loadout(
                player.get("followers").list(names::model, List.of()),
                readTools(player.get("tools")),
                readGifts(player.get("gifts")));
        player.warnUnknown();
        return loadout;
    }

    public static List<Tool> readTools(Field field) {
        return field.list(tool -> tool.choice(Tool.values(), Tool.ICICLE), List.of());
    }

    public static List<Gift> readGifts(Field field) {
        return field.list(gift -> gift.choice(Gift.values(), Gift.LONG_FROST), List.of());
    }
}
