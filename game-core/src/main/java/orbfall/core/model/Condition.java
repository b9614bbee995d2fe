package orbfall.core.model;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Field;
import orbfall.core.json.Help;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/**
 * What an {@code if} tests. It holds if all that it names holds.
 *
 * @param deathState the bits that must be set
 * @param isUnderstood false if it names something that the game does not know, and so never holds
 */
public record Condition(
        String flag,
        @Nullable KillTrigger trigger,
        int deathState,
        int orbs,
        @Nullable Gift gift,
        boolean isUnderstood) {
    @Help("A flag that must be set.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.READS_FLAG);

    @Help(
            value = "In `onKill`: the trigger that the kill must have.",
            byDefault = "any",
            see = "deaths.md#kill-triggers")
    static final ChoiceProperty<KillTrigger> TRIGGER =
            Property.choice("trigger", KillTrigger.values(), KillTrigger.NONE);

    @Help("The words that the entity's death state must have.")
    @SchemaType(SchemaType.Form.DEATH_STATES)
    static final Property<Integer> DEATH_STATE = Property.of("deathState");

    @Help("The least orb count.")
    static final IntegerProperty ORBS = Property.count("orbs", 0);

    @Help(value = "A gift that the run must have.", byDefault = "none", see = "orbs.md#ids-and-gifts")
    static final ChoiceProperty<Gift> GIFT = Property.choice("gift", Gift.values(), Gift.LONG_FROST);

    static Condition read(Field field) {
        Condition condition = new Condition(
                FLAG.read(field),
                TRIGGER.readIfGiven(field),
                DeathState.readBits(DEATH_STATE.in(field)),
                ORBS.read(field),
                GIFT.readIfGiven(field),
                !field.hasUnread());
        field.warnUnknown();
        return condition;
    }
}
