package orbfall.web.look;

import java.util.List;
import java.util.function.Function;
import orbfall.core.level.Surface;
import orbfall.core.look.LandSpec;
import orbfall.core.look.ThemeSpec;
import orbfall.core.look.ThemeStyle;
import orbfall.render.Colour;

/**
 * A theme's look.
 *
 * @param rock the strata, from the top down
 */
public record Palette(
        ThemeEnvironment climate,
        Flora flora,
        int ground,
        int path,
        int stone,
        int wood,
        List<Integer> rock,
        int shallows,
        int deeps,
        ThemeStyle style) {
    /** How much of a region's ground colour a parallel world takes over. */
    private static final float STAIN = 0.4f;

    public int colourOf(Surface surface) {
        return switch (surface) {
            case GROUND -> ground;
            case PATH -> path;
            case STONE -> stone;
            case WOOD -> wood;
        };
    }

    public int dust() {
        return Colour.mix(path, Colour.WHITE, 0.55f);
    }

    /** This land as it is in a parallel world: still its own, but under that sky, and with that litter on it. */
    Palette under(Palette world) {
        return new Palette(
                world.climate,
                new Flora(
                        Colour.mix(flora.tuft(), world.flora.tuft(), STAIN),
                        flora.tufts(),
                        world.flora.flowers(),
                        world.flora.litter(),
                        world.flora.hanging(),
                        world.flora.skyline()),
                Colour.mix(ground, world.ground, STAIN),
                path,
                stone,
                wood,
                List.of(rock.get(0), world.rock.get(1), world.rock.get(2)),
                world.shallows,
                world.deeps,
                style);
    }

    static Palette of(ThemeSpec theme, Function<String, Figure> figures) {
        LandSpec land = theme.land();
        return new Palette(
                ThemeEnvironment.of(theme.sky()),
                Flora.of(theme.flora(), figures),
                land.ground(),
                land.path(),
                land.stone(),
                land.wood(),
                land.rock(),
                land.water().get(0),
                land.water().get(1),
                theme.style());
    }
}
