package orbfall.core.level;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.VectorProperty;
import orbfall.core.model.Catalog;
import orbfall.core.model.Facing;
import orbfall.core.model.KnownNames;
import orbfall.core.model.Model;
import orbfall.core.model.Phase;
import orbfall.core.model.SchemaType;
import org.joml.Vector3dc;

/**
 * An entity as a level places it.
 *
 * @param id empty if the game is to make one up
 * @param model the named model, with whatever the placement overrides
 */
@Includes({Phase.Phases.class, Model.class})
public record Placement(String id, Model model, Vector3dc at, Facing facing) {
    public static final String PLAYER_ID = KnownNames.PLAYER_ID;

    @Description(
            value = "What it is: a built-in model, or one of the level's. Any field of a model may be overridden here.",
            see = "models.md")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final TextProperty MODEL = Property.required(Property.text("model", ""));

    @Description("Where its feet are.")
    public static final VectorProperty AT = Property.required(Property.point("at"));

    @Description(value = "What scripts, goals and walkthroughs call it.", byDefault = "`#` and a number")
    @SchemaType(SchemaType.Form.ID)
    static final TextProperty ID = Property.text("id", "");

    @Description("The way that it faces. North is away from the camera.")
    public static final ChoiceProperty<Facing> FACING = Property.choice("facing", Facing.values(), Facing.EAST);

    static Placement read(Field field, IdRegistry ids, Catalog catalog) {
        String id = ids.claim(ID.in(field));
        Model model = catalog.get(catalog.names.model(MODEL.in(field)));
        Vector3dc at = AT.read(field);
        Facing facing = FACING.read(field);
        if (field.hasUnread()) {
            model = model.extend(model.name(), field, catalog.names);
        }
        field.warnUnknown();
        return field.track(new Placement(id, model, at, facing));
    }
}
