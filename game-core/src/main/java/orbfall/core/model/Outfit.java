package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;

/** What a level gives the player, on arrival or by a script, to keep for the run. */
public record Outfit(List<String> followers, List<Tool> tools, List<Gift> gifts) {
    /** What the player can use besides a strike. */
    public enum Tool {
        ICICLE,
        SHIELD,
        BOOMERANG
    }

    public static Outfit read(Field player, Names names) {
        Outfit outfit = new Outfit(
                player.get("followers").list(names::model, List.of()),
                readTools(player.get("tools")),
                readGifts(player.get("gifts")));
        player.warnUnknown();
        return outfit;
    }

    public static List<Tool> readTools(Field field) {
        return field.list(tool -> tool.choice(Tool.values(), Tool.ICICLE), List.of());
    }

    public static List<Gift> readGifts(Field field) {
        return field.list(gift -> gift.choice(Gift.values(), Gift.LONG_FROST), List.of());
    }
}
