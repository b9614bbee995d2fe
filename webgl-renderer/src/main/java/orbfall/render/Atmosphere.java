package orbfall.render;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The sky, and the light that comes from it. Colours are 0xRRGGBB.
 *
 * @param toSun a unit vector
 * @param skyLight what lights faces that look up
 * @param bounceLight what lights faces that look down
 * @param stars from 0 for none to 1
 * @param fog the share of the sky's colour that the farthest things take
 */
public record Atmosphere(
        int skyTop,
        int skyMiddle,
        int skyBottom,
        Vector3fc toSun,
        int sunLight,
        int skyLight,
        int bounceLight,
        float stars,
        float fog) {
    /** A share of the way to another. */
    public Atmosphere toward(Atmosphere other, float share) {
        return new Atmosphere(
                Colour.mix(skyTop, other.skyTop, share),
                Colour.mix(skyMiddle, other.skyMiddle, share),
                Colour.mix(skyBottom, other.skyBottom, share),
                toSun.lerp(other.toSun, share, new Vector3f()).normalize(),
                Colour.mix(sunLight, other.sunLight, share),
                Colour.mix(skyLight, other.skyLight, share),
                Colour.mix(bounceLight, other.bounceLight, share),
                stars + (other.stars - stars) * share,
                fog + (other.fog - fog) * share);
    }
}
