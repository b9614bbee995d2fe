package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Box;
import orbfall.core.model.Action;
import orbfall.core.model.AreaReader;
import orbfall.core.model.NameUse;
import org.jspecify.annotations.Nullable;

/** Enemies that come together, once the wave before has ended. */
public record Wave(
        @Nullable Box area,
        int delay,
        String flag,
        List<Placement> entities,
        List<Action> onStart,
        List<Action> onClear) {
    @Description(
            value = "Who comes. The wave ends when each of its enemies is killed or a corpse.",
            see = "deaths.md#corpses-and-revival")
    static final ListProperty<Placement> ENTITIES = Property.required(Property.list("entities"));

    @Description("A box that the player must touch first.")
    static final Property<Box> AREA = Property.of("area");

    @Description("Ticks to wait, after the wave before has ended and the area is touched.")
    static final IntegerProperty DELAY = Property.count("delay", 0);

    @Description("Set as the wave ends. While that is set the wave is skipped, so a boss stays beaten.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.SETS_FLAG);

    @Description("Runs as the wave comes.")
    static final ListProperty<Action> ON_START = Property.list("onStart");

    @Description("Runs as the wave ends.")
    static final ListProperty<Action> ON_CLEAR = Property.list("onClear");

    static Wave read(Field field, EntityReader entities) {
        Wave wave = new Wave(
                AreaReader.readIfGiven(AREA.in(field)),
                DELAY.read(field),
                FLAG.read(field),
                ENTITIES.read(field, entities::waveMember),
                ON_START.read(field, entities.actions),
                ON_CLEAR.read(field, entities.actions));
        field.warnUnknown();
        return wave;
    }
}
