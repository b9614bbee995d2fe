package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/**
 * A power that a true orb or a script gives for the rest of the run. The amounts of a run's gifts add up.
 *
 * @param amounts by the property of each effect. One that is true or false counts as 1 or 0
 * @param burn what the player's strikes add to the blow
 */
public record Gift(
        String name,
        int orbId,
        Map<Property<?>, Double> amounts,
        @Nullable Attack burn) {

    @Description(value = "The base id of the true orb that brings it, in any world.", byDefault = "none")
    static final IntegerProperty ORB_ID = Property.count("orbId", Loot.NO_ORB);

    @Description("What it does, in words that show as its orb is taken.")
    static final TextProperty TEXT = Property.shown("text");

    @Description("More hearts, which come full.")
    public static final IntegerProperty HEALTH = Property.integer("health", 0, 0, 100);

    @Description("More ticks for an ice platform whose hazard has no `freezeTime`.")
    public static final IntegerProperty ICE_TICKS = Property.count("iceTicks", 0);

    @Description(
            value = "How many times in each room Use, with Shield held, sets off a smart bomb.",
            see = "scripts.md#functions")
    public static final IntegerProperty SMART_BOMBS = Property.integer("smartBombs", 0, 0, 100);

    @Description("More lives each time an exit leads to a hub.")
    public static final IntegerProperty LIVES_AT_HUB = Property.integer("livesAtHub", 0, 0, 100);

    @Description("Coins within so many tiles come to the player.")
    public static final NumberProperty COIN_PULL = Property.number("coinPull", 0, 0, 16);

    @Description("The boomerang hits an enemy again on its way back.")
    public static final FlagProperty BOOMERANG_HITS_TWICE = Property.flag("boomerangHitsTwice", false);

    @Description("Strike, with the shield up, plays the hero's `bash`.")
    public static final FlagProperty STRIKES_WHILE_SHIELDING = Property.flag("strikesWhileShielding", false);

    @Description("A thrown corpse bursts on an enemy.")
    public static final FlagProperty CORPSES_BURST = Property.flag("corpsesBurst", false);

    @Description("Only every other blow wears a weapon.")
    public static final FlagProperty HALVES_WEAR = Property.flag("halvesWear", false);

    @Description("The player's strikes set enemies alight. Of several, the first in the file counts.")
    static final Property<Attack.OverTime> STRIKES_BURN = Property.of("strikesBurn");

    static Gift read(Field field) {
        Map<Property<?>, Double> amounts = new LinkedHashMap<>();
        for (IntegerProperty effect : List.of(HEALTH, ICE_TICKS, SMART_BOMBS, LIVES_AT_HUB)) {
            amounts.put(effect, (double) effect.read(field));
        }
        amounts.put(COIN_PULL, COIN_PULL.read(field));
        for (FlagProperty effect : List.of(BOOMERANG_HITS_TWICE, STRIKES_WHILE_SHIELDING, CORPSES_BURST, HALVES_WEAR)) {
            amounts.put(effect, effect.read(field) ? 1.0 : 0.0);
        }
        Field burn = STRIKES_BURN.in(field);
        Gift gift = new Gift(
                field.key(),
                ORB_ID.read(field),
                amounts,
                burn.isPresent() ? Attack.lasting(AttackType.BURN, Attack.OverTime.read(burn)) : null);
        TEXT.read(field);
        field.warnUnknown();
        return gift;
    }
}
