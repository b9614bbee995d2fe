package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.model.Catalog;
import orbfall.core.model.Model;
import orbfall.core.model.ShapeReader;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The makings of endless waves.
 *
 * @param spots where enemies and supplies come down
 * @param supplies the models of which one drops after each wave
 * @param waves how many are fought here before {@link #MOVES_ON} is set; 0 to stay for good
 */
public record Arena(List<Vector3dc> spots, List<Foe> foes, List<String> supplies, int waves) {
    /** The flag that opens an arena's exit. */
    public static final String MOVES_ON = "brawl-moves-on";

    /** {@code cost} is its share of a wave, and of the score. It first comes in the wave numbered {@code from}. */
    public record Foe(Model model, int cost, int from) {}

    static @Nullable Arena read(Field field, Catalog catalog) {
        if (!field.isPresent()) {
            return null;
        }
        Arena arena = new Arena(
                field.require("spots").list(spot -> spot.track(ShapeReader.point(spot)), List.of()),
                field.require("foes").list(foe -> readFoe(foe, catalog), List.of()),
                field.get("supplies").list(catalog.names::model, List.of()),
                field.get("waves").count(0));
        boolean canBegin = false;
        for (Foe foe : arena.foes) {
            canBegin |= foe.from == 1;
        }
        if (arena.spots.isEmpty() || !canBegin) {
            field.error("it needs a spot, and a foe that comes from wave 1");
        }
        field.warnUnknown();
        return field.track(arena);
    }

    private static Foe readFoe(Field field, Catalog catalog) {
        Model model = catalog.get(catalog.names.model(field.require("model")));
        int cost = field.get("cost").integer(1, 1, 100);
        int from = field.get("from").integer(1, 1, (int) Field.FARTHEST);
        Foe foe = new Foe(model.extend(model.name(), field, catalog.names), cost, from);
        EntityReader.warnIfItLingers(field, foe.model, "wave");
        field.warnUnknown();
        return foe;
    }
}
