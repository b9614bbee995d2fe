package orbfall.web.look;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.render.Atmosphere;
import orbfall.render.Colour;

/**
 * A theme's colours.
 *
 * @param rock the strata, from the top down
 * @param lampStrength how much point lights matter: little by day
 */
public record Palette(
        Atmosphere atmosphere,
        int ground,
        int path,
        int stone,
        int wood,
        List<Integer> rock,
        int shallows,
        int deeps,
        int tuft,
        List<Integer> flowers,
        int cloud,
        int mote,
        float lampStrength) {

    public int dust() {
        return Colour.mix(path, Colour.WHITE, 0.55f);
    }

    static Palette read(Field theme) {
        List<Field> sky = theme.require("sky").items();
        List<Field> water = theme.require("water").items();
        Atmosphere atmosphere = new Atmosphere(
                Values.colour(sky.get(0)),
                Values.colour(sky.get(1)),
                Values.colour(sky.get(2)),
                Values.vector(theme.require("toSun")).normalize(),
                Values.colour(theme.require("sunLight")),
                Values.colour(theme.require("skyLight")),
                Values.colour(theme.require("bounceLight")),
                (float) theme.get("stars").number(0));
        Palette palette = new Palette(
                atmosphere,
                Values.colour(theme.require("ground")),
                Values.colour(theme.require("path")),
                Values.colour(theme.require("stone")),
                Values.colour(theme.require("wood")),
                theme.require("rock").list(Values::colour, List.of()),
                Values.colour(water.get(0)),
                Values.colour(water.get(1)),
                Values.colour(theme.require("tuft")),
                theme.require("flowers").list(Values::colour, List.of()),
                Values.colour(theme.require("cloud")),
                Values.colour(theme.require("mote")),
                (float) theme.require("lampStrength").number(1));
        theme.warnUnknown();
        return palette;
    }
}
