package orbfall.core.model;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;

/** A model's scripts. Those of a model that extends another, or of a placement, are appended. */
public record Hooks(
        List<Action> onInit, List<Action> onDeath, List<Action> onKill, List<Action> onPickup, List<Action> onUse) {
    static final Hooks DEFAULT = new Hooks(List.of(), List.of(), List.of(), List.of(), List.of());

    Hooks read(Field model, KnownNames names) {
        ActionReader reader = ActionReader.ofModel(names);
        return new Hooks(
                join(onInit, reader.script(model.get("onInit"))),
                join(onDeath, reader.script(model.get("onDeath"))),
                join(onKill, reader.script(model.get("onKill"))),
                join(onPickup, reader.script(model.get("onPickup"))),
                join(onUse, reader.script(model.get("onUse"))));
    }

    private static List<Action> join(List<Action> inherited, List<Action> added) {
        if (added.isEmpty()) {
            return inherited;
        }
        List<Action> joined = new ArrayList<>(inherited);
        joined.addAll(added);
        return joined;
    }
}
