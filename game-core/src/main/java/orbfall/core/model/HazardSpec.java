package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.math.Box;
import org.joml.Vector3dc;

/**
 * A hazard as a file describes it.
 *
 * @param id empty if the game is to make one up
 * @param damage the health that it costs the player
 * @param holdSpace the height at which what falls in is kept
 * @param centerPoint where a funnel pulls to, and how high floats rise
 * @param respawnEntities what goes back to its start when the player is respawned from here
 */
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
        HazardType type = field.require("type").choice(HazardType.values(), HazardType.HOLE);
        Look look = readLook(field.get("look"), type);
        Box box = ShapeReader.box(field);
        HazardSpec hazard = new HazardSpec(
                id,
                type,
                look,
                box,
                field.get("damage").count(0),
                field.get("holdSpace").number(box.minY),
                field.get("centerPoint").vector(box.centre()),
                field.get("playerOnly").flag(false),
                readLayer(field),
                field.get("respawnEntities").list(names::entity, List.of()),
                HazardTiming.read(field, type, names),
                IceSpec.read(field, type == HazardType.WATER && look != Look.LAVA),
                Buoyancy.read(field, names));
        field.warnUnknown();
        return field.track(hazard);
    }

    private static Look readLook(Field field, HazardType type) {
        Look look = field.choice(Look.values(), Look.DEFAULT);
        if (look == Look.LAVA && !type.isLiquid()) {
            field.error("only water and honey can look like lava");
        }
        return look;
    }

    private static Layer readLayer(Field hazard) {
        Field field = hazard.get("layer");
        Layer layer = field.choice(Layer.values(), Layer.DEFAULT);
        if (hazard.get("keepLayer").flag(false) || layer == Layer.DEFAULT) {
            return layer;
        }
        field.warn("this is reset to \"default\" on load, unless \"keepLayer\" is true");
        return Layer.DEFAULT;
    }

    public boolean isLava() {
        return look == Look.LAVA;
    }

    public boolean burns() {
        return type == HazardType.TEMP_FIRE || isLava();
    }
}
