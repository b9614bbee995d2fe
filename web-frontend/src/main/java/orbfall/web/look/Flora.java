package orbfall.web.look;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import orbfall.core.look.FloraSpec;

/**
 * What a theme strews on its land.
 *
 * @param tufts the chance of a tuft on a tile, and of each further one
 * @param litter low things that lie on open ground
 * @param hanging what hangs from the lips of cliffs
 * @param skyline what stands on the far islands
 */
public record Flora(
        int tuft, float tufts, List<Integer> flowers, List<Figure> litter, List<Figure> hanging, List<Figure> skyline) {
    static Flora of(FloraSpec flora, Function<String, Figure> figures) {
        return new Flora(
                flora.tuft(),
                flora.tufts(),
                flora.flowers(),
                named(flora.litter(), figures),
                named(flora.hanging(), figures),
                named(flora.skyline(), figures));
    }

    private static List<Figure> named(List<String> names, Function<String, Figure> figures) {
        List<Figure> named = new ArrayList<>();
        names.forEach(name -> named.add(figures.apply(name)));
        return named;
    }
}
