package orbfall.web.look;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import orbfall.core.json.Field;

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
    static Flora read(Field theme, Map<String, Figure> figures) {
        Function<Field, Figure> named = name -> requireNonNull(figures.get(name.text("")), name.text(""));
        return new Flora(
                LookFields.colour(theme.require("tuft")),
                (float) theme.require("tufts").number(0, 0, 0.8),
                theme.require("flowers").list(LookFields::colour, List.of()),
                theme.require("litter").list(named, List.of()),
                theme.require("hanging").list(named, List.of()),
                theme.require("skyline").list(named, List.of()));
    }
}
