package orbfall.render;

import org.joml.Vector2f;

/** The darkening that is drawn over a finished frame: an iris, a vignette and a plain fade. */
public final class ScreenFade {
    /** The radius of an iris that is wider than any picture. */
    public static final float OPEN = 100;

    /** What the iris and the gloom are centred on, as shares of the picture from its bottom left. */
    public final Vector2f centre = new Vector2f();

    /** The radius of the circle outside which all is dark, in heights of the picture. */
    public float iris = OPEN;

    /** How dark it grows away from the centre, from 0 to 1. */
    public float gloom;

    /** How dark it is everywhere, from 0 to 1. From 0 to -1, how white. */
    public float fade;

    public boolean isClear() {
        return iris == OPEN && gloom == 0 && fade == 0;
    }
}
