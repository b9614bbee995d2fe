package orbfall.web.scene;

/** How a scene is to be shown. These may change between any two frames. */
public final class ViewOptions {
    /** The picture's width over its height. */
    public float aspect = 16f / 9;

    /** Whether the picture is as small as a phone's, so that the camera stands nearer. */
    public boolean isSmall;

    /** The share of the picture, from its top, that the HUD of several players covers. */
    public float hudTop;

    /** Reduced motion: no shake, no zoom, no weather, and plain fades. */
    public boolean isCalm;

    /** Time may then run faster than in play, so bursts of light are left out. */
    public boolean isRewinding;

    /** Behind the title, the camera stands back and looks across the room. */
    public boolean isTitle;
}
