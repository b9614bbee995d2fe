package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Help;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Box;
import orbfall.core.model.Action;
import orbfall.core.model.Area;
import orbfall.core.model.NameUse;
import org.jspecify.annotations.Nullable;

/** A script that waits until all that it names is so. */
public record Trigger(@Nullable Box area, String flag, List<String> defeated, boolean repeat, List<Action> script) {
    @Help(value = "Runs when all that the trigger names holds.", see = "scripts.md")
    static final ListProperty<Action> DO = Property.required(Property.list("do"));

    @Help("A box that the player must touch.")
    static final Property<Box> AREA = Property.of("area");

    @Help("A flag that must be set.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.READS_FLAG);

    @Help("The ids of the entities that must be killed or be corpses.")
    static final ListProperty<String> DEFEATED = Property.list("defeated");

    @Help("It runs again each time that its conditions come about anew.")
    static final FlagProperty REPEAT = Property.flag("repeat", false);

    /** Call after the placements and waves, which it may refer to. */
    static Trigger read(Field field, EntityReader entities) {
        Trigger trigger = new Trigger(
                Area.readIfGiven(AREA.in(field)),
                FLAG.read(field),
                DEFEATED.read(field, entities::awaited),
                REPEAT.read(field),
                DO.read(field, entities.actions));
        field.warnUnknown();
        return trigger;
    }
}
