package orbfall.core.script;

import orbfall.core.level.Placement;
import orbfall.core.model.Action;
import orbfall.core.model.Location;
import orbfall.core.world.Blow;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds what a script's targets stand for. */
public final class Targets {
    private final World world;

    /** The blow whose {@code onHit} is running. */
    @Derived
    @Nullable
    Blow blow;

    /** To a host, "player" is the first seat. To a level's script, written for one player, it is whoever set it off. */
    @Derived
    boolean isHostCall;

    public Targets(World world) {
        this.world = world;
    }

    /** A reference to what has been killed finds nothing. {@code self} is null in a script of the room. */
    @Nullable
    Entity find(String target, @Nullable Entity self) {
        Entity found = switch (target) {
            case Action.SELF -> self;
            case Action.PARENT -> self == null ? null : self.links.parent;
            case Action.TARGET -> self == null ? null : targetOf(self);
            case Action.ATTACKER -> blow == null ? null : blow.attacker();
            case Action.PLAYER -> playerNear(self);
            case Placement.PLAYER_ID -> isHostCall ? world.entities.find(target) : playerNear(self);
            default -> world.entities.find(target);
        };
        return found == null || found.isKilled() ? null : found;
    }

    /** Whether a target says "the player", which may stand for each of several, and does not name one of them. */
    static boolean isThePlayer(String target) {
        return target.equals(Action.PLAYER) || target.equals(Placement.PLAYER_ID);
    }

    @Nullable
    Vector3dc pointOf(Location location, @Nullable Entity self) {
        if (location.point() != null) {
            return location.point();
        }
        Entity entity = find(location.target(), self);
        return entity == null ? null : entity.position();
    }

    /** The player who is taken to have set off an entity's script, as by picking it up. */
    Entity playerNear(@Nullable Entity self) {
        if (self != null && self.isPlayer()) {
            return self;
        }
        return (self == null ? world.players.acting() : world.players.nearest(self.position())).entity;
    }

    /** One that has been picked up since the attack began is out of reach. */
    private static @Nullable Entity targetOf(Entity self) {
        Entity target = self.ai.target;
        return target != null && target.isLoose() && target.links.thrower == null ? target : null;
    }
}
