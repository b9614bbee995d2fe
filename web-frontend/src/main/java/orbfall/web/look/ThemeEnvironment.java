package orbfall.web.look;

import java.util.List;
import orbfall.core.look.SkySpec;
import orbfall.core.look.Weather;
import orbfall.render.Atmosphere;

/**
 * All of a theme that is above the ground. A parallel world lays its own over a region's land.
 *
 * @param lampStrength how much point lights matter: little by day
 * @param gloom how dark the picture grows away from the player, from 0 to 1
 */
public record ThemeEnvironment(
        Atmosphere atmosphere, int cloud, List<Weather> weather, float lampStrength, float gloom) {
    static ThemeEnvironment of(SkySpec sky) {
        Atmosphere atmosphere = new Atmosphere(
                sky.colours().get(0),
                sky.colours().get(1),
                sky.colours().get(2),
                sky.toSun(),
                sky.sunLight(),
                sky.skyLight(),
                sky.bounceLight(),
                sky.stars(),
                sky.fog());
        return new ThemeEnvironment(atmosphere, sky.cloud(), sky.weather(), sky.lampStrength(), sky.gloom());
    }
}
