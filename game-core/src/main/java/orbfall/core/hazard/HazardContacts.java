package orbfall.core.hazard;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.combat.Damage;
import orbfall.core.math.Box;
import orbfall.core.model.Hold;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the bodies that have entered a hazard or passed the fall limit. */
public final class HazardContacts {
    private final World world;
    private final HazardReactions reactions;
    private final List<Hazard> near = new ArrayList<>();
    private final Box swept = new Box();
    private final Vector3d from = new Vector3d();

    public HazardContacts(World world, List<RespawnSequence> respawns, IcePlatforms ice, Damage damage) {
        this.world = world;
        reactions = new HazardReactions(world, respawns, ice, damage);
    }

    /** Runs under a hold too: a hazard can be added, or be lit, around a body that is not moving. */
    public void tick(@Nullable Hold hold) {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (entity.away > 0 && hold == null) {
                LostEntityReturn.await(world, entity);
            } else if (entity.isPresent() && entity.isLoose() && !isLeaving(entity)) {
                touch(entity, hold);
            }
        }
    }

    private boolean isLeaving(Entity entity) {
        return entity.player != null && (entity.player.isRespawning() || world.progress.exit != null);
    }

    private void touch(Entity entity, @Nullable Hold hold) {
        Hazard entered = firstEntered(entity);
        Hazard hazard = entity.deferred == null ? entered : entity.deferred;
        if (hold == Hold.MINIPAUSE && !entity.isPlayer()) {
            entity.deferred = hazard;
            return;
        }
        entity.deferred = null;
        if (hazard != null) {
            reactions.enter(entity, hazard, hold);
        } else if (entity.position().y() < world.fallLimit()) {
            reactions.fallOut(entity);
        }
    }

    private @Nullable Hazard firstEntered(Entity entity) {
        boolean isExempt = HazardFilter.isExempt(entity);
        if ((isExempt && entity.ai.emote == 0) || !world.hasBudget()) {
            return null;
        }
        world.hazards.grid.search(entity.body.sweep(swept), near);
        Hazard first = null;
        double earliest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            Hazard hazard = near.get(i);
            double entry = entry(entity.body, hazard);
            if (entry <= 1) {
                entity.ai.emote = 0;
            }
            if (entry < earliest && !isExempt && HazardFilter.reacts(entity, hazard)) {
                earliest = entry;
                first = hazard;
            }
        }
        return first;
    }

    /** Looks along the whole of this tick's move, the hazard's too, so that nothing is too fast to be noticed. */
    private double entry(Body body, Hazard hazard) {
        if ((!hazard.box.overlaps(swept) && hazard.moved.lengthSquared() == 0) || !world.isActive(hazard)) {
            return Double.POSITIVE_INFINITY;
        }
        return hazard.box.entryOf(body.previous.add(hazard.moved, from), body.position(), body.size);
    }
}
