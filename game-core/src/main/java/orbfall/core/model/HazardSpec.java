package orbfall.core.model;

import java.util.List;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.VectorProperty;
import orbfall.core.math.Box;
import org.joml.Vector3dc;

/** A hazard as a file describes it. Its {@code id} is empty if the game is to make one up. */
@Includes({AreaReader.class, HazardTiming.class, IceSpec.class, Buoyancy.class})
public record HazardSpec(
        String id,
        HazardType type,
        Look look,
        Box box,
        int damage,
        double holdSpace,
        Vector3dc centerPoint,
        boolean playerOnly,
        Layer layer,
        List<String> respawnEntities,
        HazardTiming timing,
        IceSpec ice,
        Buoyancy buoyancy) {

    /** How it is drawn. Lava is water that takes no ice. */
    public enum Look {
        DEFAULT,
        LAVA,
        HIDDEN
    }

    /** Whom it touches. */
    public enum Layer {
        DEFAULT,
        PARTY,
        ENEMY,
        ITEM;

        public boolean includes(Kind kind) {
            return switch (this) {
                case DEFAULT -> true;
                case PARTY -> kind == Kind.PARTY;
                case ENEMY -> kind == Kind.ENEMY;
                case ITEM -> kind == Kind.ITEM;
            };
        }
    }

    @Description("What it is. `walkable_spike` is thorns, and `temp_fire` a flame.")
    static final ChoiceProperty<HazardType> TYPE =
            Property.required(Property.choice("type", HazardType.values(), HazardType.HOLE));

    @Description(value = "What events and walkthroughs call it.", byDefault = "`#` and a number")
    @SchemaType(SchemaType.Form.ID)
    public static final TextProperty ID = Property.text("id", "");

    @Description("How it is drawn. Only water and honey can look like `lava`, which takes no ice.")
    static final ChoiceProperty<Look> LOOK = Property.choice("look", Look.values(), Look.DEFAULT);

    @Description("The health that it costs the player.")
    static final IntegerProperty DAMAGE = Property.count("damage", 0);

    @Description(value = "The height at which it keeps what falls in.", byDefault = "the box's floor")
    static final NumberProperty HOLD_SPACE = Property.number("holdSpace", 0, -Field.FARTHEST, Field.FARTHEST);

    @Description(value = "Where a funnel pulls to, and how high floats rise.", byDefault = "the box's middle")
    static final VectorProperty CENTER_POINT = Property.point("centerPoint");

    @Description("Only the player and followers react to it.")
    static final FlagProperty PLAYER_ONLY = Property.flag("playerOnly", false);

    @Description("Limits whom it touches. Without `keepLayer` it is reset, with a warning.")
    static final ChoiceProperty<Layer> LAYER = Property.choice("layer", Layer.values(), Layer.DEFAULT);

    @Description("Keeps its layer from being reset on load.")
    static final FlagProperty KEEP_LAYER = Property.flag("keepLayer", false);

    @Description("The ids of what goes back to its start when the player is respawned from here.")
    static final ListProperty<String> RESPAWN_ENTITIES = Property.list("respawnEntities");

    /** The spikes of a glow pad, which the pad draws and switches. */
    public static HazardSpec ofPad(String padId, Box box, int damage) {
        return new HazardSpec(
                padId,
                HazardType.SPIKES,
                Look.HIDDEN,
                box,
                damage,
                box.minY,
                box.centre(),
                false,
                Layer.DEFAULT,
                List.of(),
                HazardTiming.carriedBy(padId),
                IceSpec.NONE,
                Buoyancy.NONE);
    }

    public static HazardSpec read(Field field, String id, KnownNames names) {
        HazardType type = TYPE.read(field);
        Look look = readLook(field, type);
        Box box = AreaReader.read(field);
        HazardSpec hazard = new HazardSpec(
                id,
                type,
                look,
                box,
                DAMAGE.read(field),
                HOLD_SPACE.read(field, box.minY),
                CENTER_POINT.read(field, box.centre()),
                PLAYER_ONLY.read(field),
                readLayer(field),
                RESPAWN_ENTITIES.read(field, names::entity),
                HazardTiming.read(field, type, names),
                IceSpec.read(field, type == HazardType.WATER && look != Look.LAVA),
                Buoyancy.read(field, names));
        field.warnUnknown();
        return field.track(hazard);
    }

    private static Look readLook(Field hazard, HazardType type) {
        Look look = LOOK.read(hazard);
        if (look == Look.LAVA && !type.isLiquid()) {
            LOOK.in(hazard).error("only water and honey can look like lava");
        }
        return look;
    }

    private static Layer readLayer(Field hazard) {
        Layer layer = LAYER.read(hazard);
        if (KEEP_LAYER.read(hazard) || layer == Layer.DEFAULT) {
            return layer;
        }
        LAYER.in(hazard).warn("this is reset to \"default\" on load, unless \"keepLayer\" is true");
        return Layer.DEFAULT;
    }

    public boolean isLava() {
        return look == Look.LAVA;
    }

    public boolean burns() {
        return type == HazardType.TEMP_FIRE || isLava();
    }
}
