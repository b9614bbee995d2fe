package orbfall.core.look;

import java.util.List;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.GradientProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All of a theme that is above the ground. */
public record SkySpec(
        List<Integer> colours,
        float stars,
        int cloud,
        float fog,
        Vector3fc toSun,
        int sunLight,
        int skyLight,
        int bounceLight,
        float lampStrength,
        float gloom,
        List<Weather> weather) {
    @Description("The colours behind everything, at the top, the middle and the bottom of the picture.")
    static final GradientProperty SKY = new GradientProperty("sky", List.of(0x2c3a58, 0x52688c, 0x98a8c0));

    @Description("How bright the stars are.")
    static final NumberProperty STARS = Property.number("stars", 0, 0, 1);

    @Description("The colour of the backdrop's clouds, grid or walls.")
    static final ColourProperty CLOUD = new ColourProperty("cloud", 0x8898b8);

    @Description("How much of the sky's colour far things take.")
    static final NumberProperty FOG = Property.number("fog", 0.62, 0, 1);

    @Description(value = "The way to the sun, which must be above the horizon.", byDefault = "`[-0.5, 0.78, 0.38]`")
    static final VectorProperty TO_SUN = LookSpec.point("toSun");

    @Description("The light that casts shadows.")
    static final ColourProperty SUN_LIGHT = new ColourProperty("sunLight", 0xfff0e0);

    @Description("The light on faces that look up, in shadow too.")
    static final ColourProperty SKY_LIGHT = new ColourProperty("skyLight", 0x98a4c0);

    @Description("The light on faces that look down.")
    static final ColourProperty BOUNCE_LIGHT = new ColourProperty("bounceLight", 0x888090);

    @Description("How much lamps light the land: about 0.4 by day, and 2 by night.")
    static final NumberProperty LAMP_STRENGTH = Property.number("lampStrength", 1, 0, 5);

    @Description("How dark the picture grows away from the player.")
    static final NumberProperty GLOOM = Property.number("gloom", 0, 0, 1);

    @Description("What drifts in the air.")
    static final ListProperty<Weather> WEATHER = Property.limitedList("weather", 4);

    static SkySpec read(Field field) {
        return new SkySpec(
                SKY.read(field),
                (float) STARS.read(field),
                CLOUD.read(field),
                (float) FOG.read(field),
                new Vector3f(TO_SUN.read(field, new Vector3d(-0.5, 0.78, 0.38))).normalize(),
                SUN_LIGHT.read(field),
                SKY_LIGHT.read(field),
                BOUNCE_LIGHT.read(field),
                (float) LAMP_STRENGTH.read(field),
                (float) GLOOM.read(field),
                WEATHER.read(field, Weather::read));
    }
}
