package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The way a path platform travels: from its start through each point and back again.
 *
 * @param points offsets from the start; empty for whatever is no path platform
 * @param dwell ticks spent waiting at each end
 */
public record PathSpec(List<Vector3dc> points, int dwell) {
    static final PathSpec DEFAULT = new PathSpec(List.of(), 45);

    PathSpec read(Field model) {
        return new PathSpec(
                model.get("path").list(point -> point.vector(new Vector3d()), points),
                model.get("dwell").count(dwell));
    }
}
