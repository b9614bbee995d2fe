package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import org.joml.Vector3dc;

/** The way a path platform travels: from its start through each point and back again. */
public record PathSpec(List<Vector3dc> points, int dwell) {
    @Description("Offsets from its start that it travels through, and back.")
    static final ListProperty<Vector3dc> PATH = Property.list("path");

    @Description("Ticks that it waits at each end of its path.")
    static final IntegerProperty DWELL = Property.count("dwell", 45);

    static final PathSpec DEFAULT = new PathSpec(PATH.fallback, DWELL.fallback);

    PathSpec read(Field model) {
        return new PathSpec(PATH.read(model, ShapeReader::point, points), DWELL.read(model, dwell));
    }
}
