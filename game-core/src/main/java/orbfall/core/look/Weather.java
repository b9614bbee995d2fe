package orbfall.core.look;

import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import orbfall.core.json.WordProperty;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What drifts in a theme's air. */
public record Weather(
        String sprite,
        int colour,
        int count,
        float size,
        float opacity,
        Vector3fc wind,
        float wander,
        float thinness,
        float twinkle) {
    @Description("What each speck is: a soft light, a four-pointed star, or a solid dot.")
    public static final WordProperty SPRITE = new WordProperty("sprite", "glow spark puff");

    @Description("Their colour.")
    static final ColourProperty COLOUR = new ColourProperty("colour", 0xffffff);

    @Description("How many there are around the camera.")
    static final IntegerProperty COUNT = Property.integer("count", 40, 0, 300);

    @Description("A speck's radius, in tiles.")
    static final NumberProperty SIZE = Property.number("size", 0.1, 0, 3);

    @Description("Above 1, a glow is brighter.")
    static final NumberProperty OPACITY = Property.number("opacity", 1, 0, 3);

    @Description("Their course, in tiles a second.")
    static final VectorProperty WIND = LookSpec.point("wind");

    @Description("How far each strays from it.")
    static final NumberProperty WANDER = Property.number("wander", 0, 0, 3);

    @Description("A speck's width as a share of its length, which lies along the wind. Rain has 0.04.")
    static final NumberProperty THINNESS = Property.number("thinness", 1, 0, 1);

    @Description("The share of its opacity that comes and goes.")
    static final NumberProperty TWINKLE = Property.number("twinkle", 0, 0, 1);

    static Weather read(Field field) {
        Weather weather = new Weather(
                SPRITE.read(field),
                COLOUR.read(field),
                COUNT.read(field),
                (float) SIZE.read(field),
                (float) OPACITY.read(field),
                new Vector3f(WIND.read(field)),
                (float) WANDER.read(field),
                (float) THINNESS.read(field),
                (float) TWINKLE.read(field));
        field.warnUnknown();
        return weather;
    }
}
