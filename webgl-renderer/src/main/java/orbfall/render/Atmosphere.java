package orbfall.render;

import org.joml.Vector3fc;

/**
 * The sky, and the light that comes from it. Colours are 0xRRGGBB.
 *
 * @param toSun a unit vector
 * @param skyLight what lights faces that look up
 * @param bounceLight what lights faces that look down
 * @param stars from 0 for none to 1
 */
public record Atmosphere(
        int skyTop,
        int skyMiddle,
        int skyBottom,
        Vector3fc toSun,
        int sunLight,
        int skyLight,
        int bounceLight,
        float stars) {}
