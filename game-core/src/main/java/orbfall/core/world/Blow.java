package orbfall.core.world;

import orbfall.core.model.AttackType;
import org.jspecify.annotations.Nullable;

/** A blow or damage that an entity has taken, which its {@code onHit} and its phases are yet to answer. */
public record Blow(Entity victim, @Nullable Entity attacker, AttackType type) {}
