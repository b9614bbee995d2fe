package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;

/**
 * What there is to gain from a model.
 *
 * @param contents the models that spill out when it is broken or beaten
 * @param orbId the orb that it counts as when picked up, or {@link #NO_ORB}
 * @param trueOrb whether that id changes with the world, and the orb can turn blank
 */
public record Loot(List<String> contents, int coins, int heal, int orbId, boolean trueOrb) {
    public static final int NO_ORB = -1;

    static final Loot DEFAULT = new Loot(List.of(), 0, 0, NO_ORB, false);

    Loot read(Field model, Names names) {
        return new Loot(
                model.get("contents").list(names::model, contents),
                model.get("coins").count(coins),
                model.get("heal").count(heal),
                model.get("orbId").count(orbId),
                model.get("trueOrb").flag(trueOrb));
    }
}
