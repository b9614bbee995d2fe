package orbfall.web.scene.figure;

import orbfall.core.json.ColourProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Animation;
import orbfall.render.Frame;
import orbfall.render.Guest;
import orbfall.web.look.GltfLook;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** One showing of a glTF look. The page has the file, so it is there that a clip is chosen and a pose is made. */
public final class GltfInstance implements Guest {
    // How a figure is sized, in the order of FITS in gltf/crowd.js. An enum would be set up in every player's module.
    static final int FIT_BODY = 0;
    static final int FIT_BOX = 1;
    private static final int FIT_HEAD = 2;

    /** What an entity is doing. {@code Activity} in {@code gltf/playback.js} describes the fields. */
    public static final class Activity {
        public String animation = Animation.IDLE;
        public String state = "";
        public float progress;
        public float blow;
        public boolean loops = true;
        public float seconds;
        public float stateSeconds;
    }

    public final GltfLook look;

    /** Where its feet are, and which way it faces. */
    public final Matrix4x3f stand = new Matrix4x3f();

    /** Of the body that it is fitted to, in tiles. */
    public final Vector3f size = new Vector3f(1);

    public int fit = FIT_BODY;
    public float white;
    public boolean isFrozen;
    public boolean isDull;
    public int seatTint = ColourProperty.NONE;
    public float seatTintStrength;
    public Activity activity = new Activity();
    public Activity previous = new Activity();

    /** From 0, where only the previous activity shows, to 1. */
    public float fade = 1;

    GltfInstance(GltfLook look) {
        this.look = look;
    }

    /** Adds a figure that is no entity's, and so has no body: it is fitted to a tile. */
    @OnDemand(Part.GAMES)
    static void addStill(Frame frame, GltfLook look, Matrix4x3fc stand, boolean stretches) {
        GltfInstance still = new GltfInstance(look);
        still.stand.set(stand);
        still.fit = stretches ? FIT_BOX : FIT_BODY;
        frame.instances.guests.add(still);
    }

    /** Adds a figure whose head is a tile across, and around the origin. */
    @OnDemand(Part.GAMES)
    public static void addPortrait(Frame frame, GltfLook look) {
        GltfInstance portrait = new GltfInstance(look);
        portrait.fit = FIT_HEAD;
        frame.instances.guests.add(portrait);
    }
}
