package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Box;
import orbfall.core.model.Action;
import orbfall.core.model.ActionReader;
import orbfall.core.model.AreaReader;
import orbfall.core.model.Condition;
import orbfall.core.model.KnownNames;
import orbfall.core.model.NameUse;
import orbfall.core.model.SchemaType;
import org.jspecify.annotations.Nullable;

/** A script that waits until all that it names is so. {@code by} is a model's name, or empty for the player. */
public record Trigger(
        @Nullable Box area,
        String by,
        String flag,
        List<String> defeated,
        @Nullable Condition condition,
        boolean repeat,
        List<Action> script) {
    @Description(value = "Runs when all that the trigger names holds.", see = "scripts.md")
    static final ListProperty<Action> DO = Property.required(Property.list("do"));

    @Description("A box that the player must touch.")
    static final Property<Box> AREA = Property.of("area");

    @Description("With `area`: a model whose entities must touch it, instead of the player. Each is then `@self`.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final TextProperty BY = Property.text("by", "");

    @Description("A flag that must be set.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.READS_FLAG);

    @Description("The ids of the entities that must be killed or be corpses.")
    static final ListProperty<String> DEFEATED = Property.list("defeated");

    @Description(value = "A condition that must hold.", see = "scripts.md#conditions")
    static final Property<Condition> IF = Property.of("if");

    @Description("It runs again each time that its conditions come about anew.")
    static final FlagProperty REPEAT = Property.flag("repeat", false);

    /** Call after the placements and waves, which it may refer to. */
    static Trigger read(Field field, EntityReader entities) {
        KnownNames names = entities.catalog.names;
        String by = names.model(BY.in(field));
        if (!by.isEmpty() && !AREA.isIn(field)) {
            BY.in(field).warn("this does nothing without \"area\"");
        }
        Trigger trigger = new Trigger(
                AreaReader.readIfGiven(AREA.in(field)),
                by,
                FLAG.read(field),
                DEFEATED.read(field, entities::awaited),
                Condition.readIfGiven(IF.in(field), names),
                REPEAT.read(field),
                DO.read(field, by.isEmpty() ? entities.actions : ActionReader.ofModel(names)));
        field.warnUnknown();
        return trigger;
    }
}
