package orbfall.core.model;

import java.util.List;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/**
 * What an {@code if} tests. It holds if all that it names holds.
 *
 * @param deathState the bits that must be set
 * @param isUnderstood false if it names something that the game does not know, and so never holds
 */
@Includes({VariableCondition.class, EntityCondition.class})
public record Condition(
        String flag,
        @Nullable KillTrigger trigger,
        int deathState,
        int orbs,
        int orbId,
        List<Integer> orbIds,
        int falseOrbs,
        int falseOrbId,
        String gift,
        @Nullable Range coins,
        String ending,
        @Nullable AttackType blowType,
        String attackerModel,
        double chance,
        @Nullable Condition opposite,
        @Nullable VariableCondition variable,
        @Nullable EntityCondition entity,
        boolean isUnderstood) {
    @Description("A flag that must be set.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.READS_FLAG);

    @Description(
            value = "In `onKill`: the trigger that the kill must have.",
            byDefault = "any",
            see = "deaths.md#kill-triggers")
    static final ChoiceProperty<KillTrigger> TRIGGER =
            Property.choice("trigger", KillTrigger.values(), KillTrigger.NONE);

    @Description("The words that the entity's death state must have.")
    @SchemaType(SchemaType.Form.DEATH_STATES)
    static final Property<Integer> DEATH_STATE = Property.of("deathState");

    @Description("The least orb count.")
    static final IntegerProperty ORBS = Property.count("orbs", 0);

    @Description("An orb's id that must have counted in this run, whether the orb was true or false.")
    static final IntegerProperty ORB_ID = Property.count("orbId", Loot.NO_ORB);

    @Description("The same, for each of several.")
    @SchemaType(SchemaType.Form.ORB_ID)
    static final ListProperty<Integer> ORB_IDS = Property.limitedList("orbIds", 100);

    @Description("The least number of false orbs that have counted.")
    static final IntegerProperty FALSE_ORBS = Property.count("falseOrbs", 0);

    @Description("An orb's id that a false orb must have counted for.")
    static final IntegerProperty FALSE_ORB_ID = Property.count("falseOrbId", Loot.NO_ORB);

    @Description(value = "A gift that the run must have.", byDefault = "none", see = "orbs.md#gifts")
    @SchemaType(SchemaType.Form.GIFT_NAME)
    static final TextProperty GIFT = Property.text("gift", "");

    @Description("The least coins that the run may have, or bounds for them.")
    @SchemaType(SchemaType.Form.LEAST_OR_RANGE)
    static final Property<Range> COINS = Property.of("coins");

    @Description(value = "The ending that the run would have now.", byDefault = "any", see = "orbs.md#endings")
    @SchemaType(SchemaType.Form.ENDING_NAME)
    static final TextProperty ENDING = Property.text("ending", "");

    @Description(value = "In `onHit`: the type that the blow must have.", byDefault = "any")
    static final ChoiceProperty<AttackType> TYPE = Property.choice("type", AttackType.values(), AttackType.NORMAL);

    @Description("In `onHit`: the model of what must have dealt the blow.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final TextProperty BY = Property.text("by", "");

    @Description("How likely it is to hold. The run's seed decides.")
    static final NumberProperty CHANCE = Property.number("chance", 1, 0, 1);

    @Description("A condition that must not hold.")
    static final Property<Condition> NOT = Property.of("not");

    public static @Nullable Condition readIfGiven(Field field, KnownNames names) {
        return field.isPresent() ? read(field, names) : null;
    }

    public static Condition read(Field field, KnownNames names) {
        Condition condition = new Condition(
                FLAG.read(field),
                TRIGGER.readIfGiven(field),
                DeathState.readBits(DEATH_STATE.in(field)),
                ORBS.read(field),
                ORB_ID.read(field),
                ORB_IDS.read(field, id -> id.count(0)),
                FALSE_ORBS.read(field),
                FALSE_ORB_ID.read(field),
                names.gift(GIFT.in(field)),
                Range.readIfGiven(COINS.in(field)),
                names.ending(ENDING.in(field)),
                TYPE.readIfGiven(field),
                names.model(BY.in(field)),
                CHANCE.read(field),
                readIfGiven(NOT.in(field), names),
                VariableCondition.read(field),
                EntityCondition.read(field, names),
                !field.hasUnread());
        field.warnUnknown();
        return condition;
    }
}
