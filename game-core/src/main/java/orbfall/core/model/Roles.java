package orbfall.core.model;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Which model or look each of the engine's mechanisms uses. The library casts them all, and a game may recast any. */
public final class Roles {
    /** The library's, under {@code content/}. */
    public static final String FILE = "roles.json";

    /** The key, in that file, of the hero of a game that names none. Its look has the same name. */
    public static final String USUAL_HERO = "hero";

    @Description("What `say` floats over a speaker.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty FLOATING_TEXT = Property.text("floatingText", "");

    @Description("What the icicle tool drops.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty ICICLE_TOOL = Property.text("icicleTool", "");

    @Description("What the boomerang tool throws.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty BOOMERANG_TOOL = Property.text("boomerangTool", "");

    @Description("The platform that an icicle leaves on water.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty FROZEN_WATER = Property.text("frozenWater", "");

    @Description("The cube that a frozen drip makes.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty FROZEN_DRIP = Property.text("frozenDrip", "");

    @Description("The blast of a thrown corpse, with a gift that has `corpsesBurst`.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty CORPSE_BLAST = Property.text("corpseBlast", "");

    @Description("The look of a model that names none.")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    public static final TextProperty PLAIN_LOOK = Property.text("plainLook", "");

    @Description("What is drawn around a frozen fighter.")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    public static final TextProperty FROZEN_LOOK = Property.text("frozenLook", "");

    @Description("What hovers over an exit that has an `orbId`.")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    public static final TextProperty EXIT_ORB_LOOK = Property.text("exitOrbLook", "");

    @Description("What stands on each tile of a `spikes` hazard.")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    public static final TextProperty SPIKES_LOOK = Property.text("spikesLook", "");

    @Description("The same, for `walkable_spike`.")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    public static final TextProperty WALKABLE_SPIKE_LOOK = Property.text("walkableSpikeLook", "");

    @Description("The same, for `temp_fire`.")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    public static final TextProperty TEMP_FIRE_LOOK = Property.text("tempFireLook", "");

    private final Map<String, String> cast = new LinkedHashMap<>();

    /** {@code library} is {@link #FILE}. */
    Roles(Field library) {
        library.members().forEach((role, name) -> cast.put(role, name.text("")));
    }

    /** The name of the model or the look that has a role. */
    public String get(TextProperty role) {
        return cast.getOrDefault(role.name, "");
    }

    public String usualHero() {
        return cast.getOrDefault(USUAL_HERO, "");
    }

    /** Lays a game's {@code roles} over the library's. */
    @OnDemand(Part.GAMES)
    static void recast(Roles roles, Field field, Collection<String> models, Collection<String> looks) {
        for (TextProperty role :
                List.of(FLOATING_TEXT, ICICLE_TOOL, BOOMERANG_TOOL, FROZEN_WATER, FROZEN_DRIP, CORPSE_BLAST)) {
            roles.cast.put(role.name, role.in(field).name("model", models, roles.get(role)));
        }
        for (TextProperty role :
                List.of(PLAIN_LOOK, FROZEN_LOOK, EXIT_ORB_LOOK, SPIKES_LOOK, WALKABLE_SPIKE_LOOK, TEMP_FIRE_LOOK)) {
            roles.cast.put(role.name, role.in(field).name("look", looks, roles.get(role)));
        }
        field.warnUnknown();
    }
}
