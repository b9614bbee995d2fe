package orbfall.web.look;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.render.Atmosphere;

/**
 * All of a theme that is above the ground. A parallel world lays its own over a region's land.
 *
 * @param lampStrength how much point lights matter: little by day
 * @param gloom how dark the picture grows away from the player, from 0 to 1
 */
public record ThemeEnvironment(
        Atmosphere atmosphere, int cloud, List<Weather> weather, float lampStrength, float gloom) {
    static ThemeEnvironment read(Field theme) {
        List<Field> sky = theme.require("sky").items();
        Atmosphere atmosphere = new Atmosphere(
                LookFields.colour(sky.get(0)),
                LookFields.colour(sky.get(1)),
                LookFields.colour(sky.get(2)),
                LookFields.vector(theme.require("toSun")).normalize(),
                LookFields.colour(theme.require("sunLight")),
                LookFields.colour(theme.require("skyLight")),
                LookFields.colour(theme.require("bounceLight")),
                (float) theme.get("stars").number(0));
        return new ThemeEnvironment(
                atmosphere,
                LookFields.colour(theme.require("cloud")),
                theme.require("weather").list(Weather::read, List.of()),
                (float) theme.require("lampStrength").number(1),
                (float) theme.get("gloom").number(0));
    }
}
