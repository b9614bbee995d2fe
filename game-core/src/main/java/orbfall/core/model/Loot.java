package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;

/** What there is to gain from a model. */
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

    @Description("The models that spill out when it is broken or beaten.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final ListProperty<String> CONTENTS = Property.list("contents");

    @Description(
            value = "It holds its `prize` only in the runs whose seed picks this number.",
            see = "orbs.md#great-chests")
    static final IntegerProperty CHEST = Property.integer("chest", ANY_CHEST, 0, GREAT_CHESTS - 1);

    @Description("The models that a container spills instead of its `contents`.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final ListProperty<String> PRIZE = Property.list("prize");

    @Description("The coins that a pickup gives.")
    static final IntegerProperty COINS = Property.count("coins", 0);

    @Description("The health that a pickup restores.")
    static final IntegerProperty HEAL = Property.count("heal", 0);

    @Description("The lives that a pickup gives.")
    static final IntegerProperty LIVES = Property.count("lives", 0);

    @Description("Above 0, a pickup is not taken by touch, but bought with Use for so many coins.")
    static final IntegerProperty PRICE = Property.count("price", 0);

    @Description(value = "The orb that it counts as when picked up.", see = "orbs.md")
    static final IntegerProperty ORB_ID = Property.count("orbId", NO_ORB);

    @Description("It gives its orb's gift, changes id with the world, and turns blank once that id has counted.")
    static final FlagProperty TRUE_ORB = Property.flag("trueOrb", false);

    @Description("How far the player can go before an orb leaves the room until they return.")
    static final NumberProperty DESPAWN_DISTANCE = Property.number("despawnDistance", 24, 0, Field.FARTHEST);

    static final Loot DEFAULT = new Loot(
            CONTENTS.fallback,
            CHEST.fallback,
            PRIZE.fallback,
            COINS.fallback,
            HEAL.fallback,
            LIVES.fallback,
            PRICE.fallback,
            ORB_ID.fallback,
            TRUE_ORB.fallback,
            DESPAWN_DISTANCE.fallback);

    Loot read(Field model, KnownNames names) {
        return new Loot(
                CONTENTS.read(model, names::model, contents),
                CHEST.read(model, chest),
                PRIZE.read(model, names::model, prize),
                COINS.read(model, coins),
                HEAL.read(model, heal),
                LIVES.read(model, lives),
                PRICE.read(model, price),
                ORB_ID.read(model, orbId),
                TRUE_ORB.read(model, trueOrb),
                DESPAWN_DISTANCE.read(model, despawnDistance));
    }
}
