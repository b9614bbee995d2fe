package orbfall.core.model;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;

/** A model's scripts. Those of a model that extends another, or of a placement, are appended unless it overrides them. */
public record Hooks(
        List<Action> onInit,
        List<Action> onHit,
        List<Action> onDeath,
        List<Action> onKill,
        List<Action> onPickup,
        List<Action> onUse) {
    @Description("Runs as it spawns.")
    static final ListProperty<Action> ON_INIT = Property.list("onInit");

    @Description("Runs at each blow or damage that it takes, even one that its defense stops.")
    static final ListProperty<Action> ON_HIT = Property.list("onHit");

    @Description("Runs at the finishing blow.")
    static final ListProperty<Action> ON_DEATH = Property.list("onDeath");

    @Description("Runs once, just before it goes.")
    static final ListProperty<Action> ON_KILL = Property.list("onKill");

    @Description("Runs as it is picked up.")
    static final ListProperty<Action> ON_PICKUP = Property.list("onPickup");

    @Description("Runs as the player presses Use beside it.")
    static final ListProperty<Action> ON_USE = Property.list("onUse");

    @Description("Those of the scripts above that it does not inherit.")
    @SchemaType(SchemaType.Form.HOOK_NAME)
    static final ListProperty<String> OVERRIDE = Property.list("override");

    /** As files write them. */
    public static final List<String> NAMES =
            List.of(ON_INIT.name, ON_HIT.name, ON_DEATH.name, ON_KILL.name, ON_PICKUP.name, ON_USE.name);

    static final Hooks DEFAULT = new Hooks(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    public List<List<Action>> all() {
        return List.of(onInit, onHit, onDeath, onKill, onPickup, onUse);
    }

    Hooks read(Field model, KnownNames names) {
        ActionReader actions = ActionReader.ofModel(names);
        List<String> overridden = OVERRIDE.read(model, name -> name.name("script", NAMES, ""));
        return new Hooks(
                join(onInit, ON_INIT, model, actions, overridden),
                join(onHit, ON_HIT, model, actions, overridden),
                join(onDeath, ON_DEATH, model, actions, overridden),
                join(onKill, ON_KILL, model, actions, overridden),
                join(onPickup, ON_PICKUP, model, actions, overridden),
                join(onUse, ON_USE, model, actions, overridden));
    }

    private static List<Action> join(
            List<Action> inherited,
            ListProperty<Action> hook,
            Field model,
            ActionReader actions,
            List<String> overridden) {
        List<Action> own = hook.read(model, actions);
        if (overridden.contains(hook.name)) {
            return own;
        } else if (own.isEmpty()) {
            return inherited;
        }
        List<Action> joined = new ArrayList<>(inherited);
        joined.addAll(own);
        return joined;
    }
}
