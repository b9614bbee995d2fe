package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.model.Gift;
import orbfall.core.model.Names;

/** What a level gives the player on arrival, to keep for the run. */
public record Outfit(List<String> followers, List<Tool> tools, List<Gift> gifts) {
    /** What the player can use besides a strike. */
    public enum Tool {
        ICICLE,
        SHIELD,
        BOOMERANG
    }

    static Outfit read(Field player, Names names) {
        Outfit outfit = new Outfit(
                player.get("followers").list(names::model, List.of()),
                player.get("tools").list(tool -> tool.choice(Tool.values(), Tool.ICICLE), List.of()),
                player.get("gifts").list(gift -> gift.choice(Gift.values(), Gift.LONG_FROST), List.of()));
        player.warnUnknown();
        return outfit;
    }
}
