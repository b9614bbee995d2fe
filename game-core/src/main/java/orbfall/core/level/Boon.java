package orbfall.core.level;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Action;
import orbfall.core.model.ActionReader;
import orbfall.core.model.KnownNames;

/**
 * A power that is chosen between a Brawl's arenas, and lasts until its end. {@link #FILE} has them all.
 *
 * @param flag set while it is held. Empty for the one that is used up at once, and so can be chosen again
 * @param landFactor what it multiplies the points by when the land takes a foe, or 0 if it leaves them alone
 * @param onPick runs once, as a script of the room
 * @param onWave runs for each player as a wave comes
 * @param onArrive runs for each foe as it comes
 * @param onBeaten runs for a foe that a blow has finished
 * @param onTaken runs for the nearest player when the land has taken a foe
 */
public record Boon(
        String id,
        String flag,
        int landFactor,
        List<Action> onPick,
        List<Action> onWave,
        List<Action> onArrive,
        List<Action> onBeaten,
        List<Action> onTaken) {
    /** Has {@code boons}, by id, and the {@code models} that they need. */
    public static final String FILE = "brawl/boons.json";

    public static final String FLAG_PREFIX = "boon-";

    @OnDemand
    static List<Boon> readAll(Field file, KnownNames names) {
        ActionReader actions = ActionReader.ofModel(names);
        List<Boon> boons = new ArrayList<>();
        file.get("boons").members().forEach((id, boon) -> {
            boons.add(new Boon(
                    id,
                    boon.get("repeats").flag(false) ? "" : FLAG_PREFIX + id,
                    boon.get("landFactor").count(0),
                    boon.get("onPick").list(actions, List.of()),
                    boon.get("onWave").list(actions, List.of()),
                    boon.get("onArrive").list(actions, List.of()),
                    boon.get("onBeaten").list(actions, List.of()),
                    boon.get("onTaken").list(actions, List.of())));
            boon.warnUnknown();
        });
        return boons;
    }
}
