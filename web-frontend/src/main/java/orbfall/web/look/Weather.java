package orbfall.web.look;

import orbfall.core.json.Field;
import orbfall.render.Sprite;
import org.joml.Vector3fc;

/**
 * What drifts in a theme's air.
 *
 * @param wind in tiles a second
 * @param wander how far each speck strays from its course
 * @param thinness its width as a share of its length, which lies along the wind
 * @param twinkle the share of its opacity that comes and goes
 */
public record Weather(
        Sprite sprite,
        int colour,
        int count,
        float size,
        float opacity,
        Vector3fc wind,
        float wander,
        float thinness,
        float twinkle) {
    static Weather read(Field field) {
        Weather weather = new Weather(
                field.require("sprite").choice(Sprite.values(), Sprite.GLOW),
                LookFields.colour(field.require("colour")),
                field.require("count").count(0),
                (float) field.require("size").number(0),
                (float) field.get("opacity").number(1),
                LookFields.vector(field.require("wind")),
                (float) field.get("wander").number(0),
                (float) field.get("thinness").number(1),
                (float) field.get("twinkle").number(0));
        field.warnUnknown();
        return weather;
    }
}
