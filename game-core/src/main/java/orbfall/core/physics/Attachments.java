package orbfall.core.physics;

import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import org.joml.Vector3dc;

/** Keeps whatever is bound, carried or ridden with its host. */
public final class Attachments {
    private Attachments() {}

    public static void attach(Entity entity, Entity host, Vector3dc offset) {
        entity.handled = true;
        entity.links.host = host;
        entity.links.offset.set(offset);
        entity.body.velocity.zero();
        entity.body.leaveGround();
    }

    /** Frees an entity from its host, if it has one. */
    public static void detach(Entity entity) {
        Entity host = entity.links.host;
        if (host != null && host.links.held == entity) {
            host.links.held = null;
        }
        if (host != null && host.links.mount == entity) {
            host.links.mount = null;
        }
        entity.links.host = null;
    }

    static void follow(Entity entity, Body host) {
        Body body = entity.body;
        Vector3dc offset = entity.links.offset;
        body.facing.set(host.facing);
        body.shift(
                host.position().x() + host.turnedX(offset) - body.position().x(),
                host.position().y() + offset.y() - body.position().y(),
                host.position().z() + host.turnedZ(offset) - body.position().z());
    }
}
