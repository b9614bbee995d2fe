package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Scalars;
import org.joml.Vector3dc;

/** The actions that change the land. */
public sealed interface ArenaAction extends Action {
    /** {@code rows} are as {@link TerrainRow#read} gives them, and {@code x} and {@code z} place the first's first tile. */
    record Reshape(List<double[]> rows, int x, int z) implements ArenaAction {
        @Description(
                "Lays rows of tiles over the room's. They are written as its own are, and `-` leaves a tile as it is.")
        @SchemaType(SchemaType.Form.TERRAIN_PATCH_ROW)
        static final ListProperty<double[]> VERB =
                Property.required(Property.limitedList("terrain", TerrainRow.MOST_TILES));

        @Description(value = "The tile at which the first row begins.", byDefault = "`[0, 0]`")
        @SchemaType(SchemaType.Form.FLAT_POINT)
        static final Property<Vector3dc> AT = Property.of("at");

        static Reshape read(Field action) {
            List<double[]> rows = VERB.read(action, row -> TerrainRow.read(row, /* isPatch= */ true));
            Vector3dc at = ShapeReader.flatPoint(AT.in(action));
            return new Reshape(rows, Scalars.floor(at.x()), Scalars.floor(at.z()));
        }
    }

    record RemoveHazard(String id) implements ArenaAction {
        @Description("Takes away the hazard with this id, and any ice on it.")
        static final TextProperty VERB = Property.required(Property.tracked("removeHazard", NameUse.TARGETS_HAZARD));
    }
}
