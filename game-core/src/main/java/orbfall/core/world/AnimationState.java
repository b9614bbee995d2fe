package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.Animation;

/** The animation that an entity is playing, and how far it has come. */
public final class AnimationState {
    public Animation animation = Animation.STILL;

    /** -1 until the animation's first tick. */
    public int frame = -1;

    /** Set once an animation that does not loop has played its last frame. */
    public boolean ended;

    /** Whom this swing has hit already. */
    public final List<Entity> struck = new ArrayList<>(0);

    public void play(Animation next) {
        animation = next;
        frame = -1;
        ended = false;
        struck.clear();
    }

    public boolean isOnLastFrame() {
        return frame >= animation.ticks() - 1;
    }

    /** Whether the animation has a blow that is still to come. */
    public boolean isWindingUp() {
        return !animation.hits().isEmpty() && frame < animation.hits().get(0).from();
    }

    void walk(StateWalk walk) {
        animation = walk.constant(animation);
        frame = walk.integer(frame);
        ended = walk.flag(ended);
        walk.entities(struck);
    }
}
