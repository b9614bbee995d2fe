package orbfall.core.world;

import orbfall.core.model.ActorAction;
import org.joml.Vector3dc;

/** A {@code move} that is under way, since the room's age {@code beganAt}. */
public record Glide(ActorAction.Move move, Vector3dc from, Vector3dc to, int beganAt) {}
