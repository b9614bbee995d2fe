package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The fields that an entry of {@code models} has, besides those of any model. They are not inherited. */
@Includes({Phase.Phases.class, Model.class})
public final class ModelDefinition {
    @Description("The model that it inherits from. What is inherited takes the place of every default.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final TextProperty EXTENDS = Property.text("extends", "");

    @Description("It is meant to come back through contents or spawns, so that cycle earns no warning.")
    public static final FlagProperty RESPAWNS = Property.flag("respawns", false);

    private ModelDefinition() {}
}
