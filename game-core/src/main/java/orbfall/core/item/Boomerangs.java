package orbfall.core.item;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Box;
import orbfall.core.model.Gift;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Loot;
import orbfall.core.model.SpawnOptions;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** The boomerang's flight: out until it hits something or tires, then back through anything, with what it has caught. */
public final class Boomerangs {
    /** Units per tick. */
    public static final double SPEED = 0.24;

    public static final double RANGE = 6.2;

    private static final double CATCH = 0.6;

    /** Generous, since depth is hard to judge from the camera. */
    private static final double FETCH = 0.35;

    private final World world;
    private final List<Entity> near = new ArrayList<>();
    private final Box reach = new Box();

    public Boomerangs(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = 0; i < world.entities.boomerangs.size(); i++) {
            Entity entity = world.entities.boomerangs.get(i);
            if (entity.isPresent()) {
                fetch(entity);
                fly(entity);
            }
        }
    }

    @OnDemand(Part.REST)
    private void fly(Entity boomerang) {
        Body body = boomerang.body;
        List<Entity> struck = boomerang.playback.struck;
        if (!body.ghost && (body.bumped || !struck.isEmpty() || (world.age - boomerang.born) * SPEED >= RANGE)) {
            body.ghost = true;
            if (world.gifts.has(Gift.BOOMERANG_HITS_TWICE)) {
                // Not a switch, which a second blow would throw back.
                struck.removeIf(victim -> victim.model.isFighter());
            }
        }
        if (!body.ghost) {
            return;
        }
        Entity owner =
                boomerang.links.parent == null ? world.players.nearest(body.position()).entity : boomerang.links.parent;
        owner.position().sub(body.position(), body.velocity).add(0, owner.body.size.y() / 3, 0);
        if (body.velocity.length() < CATCH || !owner.isPresent()) {
            Lifecycle.kill(world, boomerang, KillTrigger.SUICIDE);
        } else {
            // Faster the farther it has to come, so that it catches up with a fall.
            body.velocity.normalize(Math.max(SPEED, body.velocity.length() / 10));
        }
    }

    /** Orbs have to be reached, and wares paid for. */
    @OnDemand(Part.REST)
    private void fetch(Entity boomerang) {
        if (!world.hasBudget()) {
            return;
        }
        world.bodyGrid.search(reach.set(boomerang.body.box).grow(FETCH, FETCH, FETCH), near);
        for (int i = 0; i < near.size(); i++) {
            Entity item = near.get(i);
            boolean isPrize = item.model.is(ItemMode.PICKUP)
                    && item.orbId == Loot.NO_ORB
                    && item.model.loot().price() == 0;
            if (isPrize && item.isPresent() && item.isLoose() && item.body.box.overlaps(reach)) {
                Attachments.attach(item, boomerang, SpawnOptions.STILL.positionOffset());
            }
        }
    }
}
