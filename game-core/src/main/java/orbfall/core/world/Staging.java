package orbfall.core.world;

import orbfall.core.model.StageAction;
import org.jspecify.annotations.Nullable;

/** What scripts have directed the player to see. Times are the run's ticks. */
public final class Staging {
    /** Whether a scene is playing, in which the players only watch. */
    public boolean isScene;

    /** A game's replays outlast a change of its themes. */
    @Unhashed
    public String theme;

    /** The shot that frames the room between scenes. */
    public final CameraShot roomShot = new CameraShot();

    /** The shot of the scene that is playing, which comes before the room's. */
    public final CameraShot sceneShot = new CameraShot();

    /** The last fade of the scene that is playing. */
    public StageAction.@Nullable Fade fade;

    /** The last banner, which shows for a moment from {@link #bannerAt}. */
    public StageAction.@Nullable Banner banner;

    public int bannerAt;

    /** How hard the camera was last shaken, from 0 to 1. */
    public double shake;

    public int shakenAt;

    Staging(String theme) {
        this.theme = theme;
    }

    /** The shot that the camera is to show. */
    public CameraShot shot() {
        return sceneShot.framing == null ? roomShot : sceneShot;
    }

    public void endScene() {
        isScene = false;
        fade = null;
        sceneShot.set(null, null);
    }

    void walk(StateWalk walk) {
        isScene = walk.flag(isScene);
        if (!walk.hashes()) {
            theme = walk.constant(theme);
        }
        roomShot.walk(walk);
        sceneShot.walk(walk);
        fade = walk.optional(fade);
        banner = walk.optional(banner);
        bannerAt = walk.integer(bannerAt);
        shake = walk.number(shake);
        shakenAt = walk.integer(shakenAt);
    }
}
