package orbfall.core.level;

import orbfall.core.json.Field;
import orbfall.core.model.Catalog;
import orbfall.core.model.Model;
import orbfall.core.model.ShapeReader;
import org.joml.Vector3dc;

/**
 * An entity as a level places it.
 *
 * @param id empty if the game is to make one up
 * @param model the named model, with whatever the placement overrides
 */
public record Placement(String id, Model model, Vector3dc at, Facing facing) {
    public static final String PLAYER_ID = "player";

    static Placement read(Field field, IdRegistry ids, Catalog catalog) {
        String id = ids.claim(field.get("id"));
        Model model = catalog.get(catalog.names.model(field.require("model")));
        Vector3dc at = ShapeReader.point(field.require("at"));
        Facing facing = field.get("facing").choice(Facing.values(), Facing.EAST);
        if (field.hasUnread()) {
            model = model.extend(model.name(), field, catalog.names);
        }
        field.warnUnknown();
        return field.track(new Placement(id, model, at, facing));
    }
}
