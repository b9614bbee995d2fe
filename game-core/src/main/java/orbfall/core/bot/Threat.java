package orbfall.core.bot;

import orbfall.core.math.Scalars;
import orbfall.core.model.HitBox;
import org.joml.Vector3dc;

/** A space that hurts, as it is on one tick. */
interface Threat {
    /** To a body of some size, in tiles. It is 0 or less where they touch. */
    double gapTo(Vector3dc feet, Vector3dc size);

    record Shot(Vector3dc at, Vector3dc extent) implements Threat {
        @Override
        public double gapTo(Vector3dc feet, Vector3dc size) {
            double alongX = Math.abs(at.x() - feet.x()) - (extent.x() + size.x()) / 2;
            double alongZ = Math.abs(at.z() - feet.z()) - (extent.z() + size.z()) / 2;
            double above = at.y() - feet.y();
            double alongY = Math.max(above - size.y(), -above - extent.y());
            return Math.max(alongY, Math.max(alongX, alongZ));
        }
    }

    /** A live hit box, and where its owner stands. */
    record Swing(Vector3dc at, Vector3dc facing, HitBox hit) implements Threat {
        @Override
        public double gapTo(Vector3dc feet, Vector3dc size) {
            double x = feet.x() - at.x();
            double z = feet.z() - at.z();
            double ahead = x * facing.x() + z * facing.z();
            double aside = Math.abs(x * facing.z() - z * facing.x());
            double level = hit.round()
                    ? Scalars.length(x, z) - hit.reach()
                    : Math.max(Math.max(ahead - hit.reach(), -hit.behind() - ahead), aside - hit.width() / 2);
            return Math.max(feet.y() - at.y() - hit.height(), level - size.x() / 2);
        }
    }
}
