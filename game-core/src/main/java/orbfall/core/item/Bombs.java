package orbfall.core.item;

import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Animation;
import orbfall.core.model.KillTrigger;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Sets bombs off. The blast is their {@code explode} animation, with its hit boxes and events. */
public final class Bombs {
    private final World world;

    public Bombs(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = 0; i < world.entities.bombs.size(); i++) {
            Entity bomb = world.entities.bombs.get(i);
            if (bomb.isKilled()) {
                continue;
            }
            if (bomb.isPlaying(Animation.EXPLODE)) {
                bomb.body.velocity.zero();
                if (bomb.playback.isOnLastFrame()) {
                    Lifecycle.kill(world, bomb, KillTrigger.BOMB_EXPLODE_ANIMATION_COMPLETE);
                }
            } else if (isDue(bomb)) {
                setOff(bomb);
            }
        }
    }

    /** One that is thrown back goes off on whatever it strikes. */
    private boolean isDue(Entity bomb) {
        return world.age - bomb.born >= bomb.model.lifetime().fuse() || !bomb.playback.struck.isEmpty();
    }

    @OnDemand(Part.REST)
    private void setOff(Entity bomb) {
        Attachments.detach(bomb);
        bomb.links.thrower = null;
        world.emit(EventType.EXPLODED, bomb);
        if (!bomb.play(Animation.EXPLODE)) {
            Lifecycle.kill(world, bomb, KillTrigger.BOMB_EXPLODE_ANIMATION_UNAVAILABLE);
        }
    }
}
