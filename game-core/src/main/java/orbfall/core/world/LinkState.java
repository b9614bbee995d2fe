package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** An entity's ties to others. Any of them may have been killed since, so check before acting on one. */
public final class LinkState {
    /** What spawned it. */
    public @Nullable Entity parent;

    public boolean isSummon;

    /** What it has spawned. Those that are killed stay listed until the tick has settled. */
    public final List<Entity> children = new ArrayList<>(0);

    /** What it is bound to, carried by or ridden by. While it has a host it goes where that goes, and is out of reach. */
    public @Nullable Entity host;

    /** From the host's feet, as for a host that faces east. */
    public final Vector3d offset = new Vector3d();

    public @Nullable Entity held;
    public @Nullable Entity mount;

    /** Who threw it, until it lands. */
    public @Nullable Entity thrower;

    void walk(StateWalk walk) {
        parent = walk.entity(parent);
        isSummon = walk.flag(isSummon);
        walk.entities(children);
        host = walk.entity(host);
        walk.vector(offset);
        held = walk.entity(held);
        mount = walk.entity(mount);
        thrower = walk.entity(thrower);
    }

    /** Who threw it, or else who made it. */
    public @Nullable Entity owner() {
        return thrower != null ? thrower : parent;
    }
}
