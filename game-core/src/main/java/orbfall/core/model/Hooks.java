package orbfall.core.model;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Help;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;

/** A model's scripts. Those of a model that extends another, or of a placement, are appended. */
public record Hooks(
        List<Action> onInit, List<Action> onDeath, List<Action> onKill, List<Action> onPickup, List<Action> onUse) {
    @Help("Runs as it spawns.")
    static final ListProperty<Action> ON_INIT = Property.list("onInit");

    @Help("Runs at the finishing blow.")
    static final ListProperty<Action> ON_DEATH = Property.list("onDeath");

    @Help("Runs once, just before it goes.")
    static final ListProperty<Action> ON_KILL = Property.list("onKill");

    @Help("Runs as it is picked up.")
    static final ListProperty<Action> ON_PICKUP = Property.list("onPickup");

    @Help("Runs as the player presses Use beside it.")
    static final ListProperty<Action> ON_USE = Property.list("onUse");

    static final Hooks DEFAULT =
            new Hooks(ON_INIT.fallback, ON_DEATH.fallback, ON_KILL.fallback, ON_PICKUP.fallback, ON_USE.fallback);

    Hooks read(Field model, KnownNames names) {
        ActionReader actions = ActionReader.ofModel(names);
        return new Hooks(
                join(onInit, ON_INIT.read(model, actions)),
                join(onDeath, ON_DEATH.read(model, actions)),
                join(onKill, ON_KILL.read(model, actions)),
                join(onPickup, ON_PICKUP.read(model, actions)),
                join(onUse, ON_USE.read(model, actions)));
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
