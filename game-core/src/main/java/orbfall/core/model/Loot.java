package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;

/**
 * What there is to gain from a model.
 *
 * @param contents the models that spill out when it is broken or beaten
 * @param chest which of the three great chests it is, or {@link #ANY_CHEST}
 * @param prize what spills instead of {@code contents}, unless the run's seed picks another chest
 * @param price above 0 it is not picked up by touch, but bought
 * @param orbId the orb that it counts as when picked up, or {@link #NO_ORB}
 * @param trueOrb whether that id changes with the world, and the orb can turn blank
 * @param despawnDistance how far the player can go before an orb leaves the room until they return
 */
public record Loot(
        List<String> contents,
        int chest,
        List<String> prize,
        int coins,
        int heal,
        int lives,
        int price,
        int orbId,
        boolean trueOrb,
        double despawnDistance) {
    public static final int NO_ORB = -1;
    public static final int ANY_CHEST = -1;
    public static final int GREAT_CHESTS = 3;

    static final Loot DEFAULT = new Loot(List.of(), ANY_CHEST, List.of(), 0, 0, 0, 0, NO_ORB, false, 24);

    Loot read(Field model, KnownNames names) {
        return new Loot(
                model.get("contents").list(names::model, contents),
                model.get("chest").integer(chest, 0, GREAT_CHESTS - 1),
                model.get("prize").list(names::model, prize),
                model.get("coins").count(coins),
                model.get("heal").count(heal),
                model.get("lives").count(lives),
                model.get("price").count(price),
                model.get("orbId").count(orbId),
                model.get("trueOrb").flag(trueOrb),
                model.get("despawnDistance").number(despawnDistance, 0, Field.FARTHEST));
    }
}
