package orbfall.core.world;

import orbfall.core.model.StageAction;
import org.jspecify.annotations.Nullable;

/** Where a script has pointed the camera. */
public final class CameraShot {
    /** Null, or one with no subject, while the camera follows the player. */
    public StageAction.@Nullable Shot framing;

    /** The entity that it follows. Null if it looks at a point. */
    public @Nullable Entity subject;

    public void set(StageAction.@Nullable Shot newFraming, @Nullable Entity newSubject) {
        framing = newFraming;
        subject = newSubject;
    }

    void walk(StateWalk walk) {
        framing = walk.optional(framing);
        subject = walk.entity(subject);
    }
}
