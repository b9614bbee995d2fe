package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.model.SchemaType;

/** The names that a level uses, and that the host or another room supplies. They only end warnings. */
public record ExternalNames(
        List<String> flags,
        List<String> variables,
        List<String> functions,
        List<String> sounds,
        List<String> entities,
        List<String> animations) {

    @Description("Flags that the host or another room sets.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> FLAGS = Property.of("flags");

    @Description("Variables that another room sets.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> VARS = Property.of("vars");

    @Description("Functions that the host defines. One that is defined before `load` need not be listed.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> FUNCTIONS = Property.of("functions");

    @Description("Sounds that the host plays.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> SOUNDS = Property.of("sounds");

    @Description("The ids of entities that the host spawns.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> ENTITIES = Property.of("entities");

    @Description("Animations that only the `moves` of a host's `spawn` name.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> ANIMATIONS = Property.of("animations");

    static void read(Field field) {
        field.track(new ExternalNames(
                FLAGS.in(field).texts(List.of()),
                VARS.in(field).texts(List.of()),
                FUNCTIONS.in(field).texts(List.of()),
                SOUNDS.in(field).texts(List.of()),
                ENTITIES.in(field).texts(List.of()),
                ANIMATIONS.in(field).texts(List.of())));
        field.warnUnknown();
    }
}
