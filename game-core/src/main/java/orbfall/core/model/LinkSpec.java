package orbfall.core.model;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** How a model is tied to other entities. */
public record LinkSpec(int summonKill, Bind bind, boolean bindKill, String mount, String weapon) {
    /** What of its spawner's an entity matches. Each includes those before it. */
    public enum Bind {
        NONE,
        POSITION,
        ANIMATION,
        FRAME
    }

    public static final int TAKES_SUMMONS = 1;
    public static final int TAKES_ALL = 2;

    @Description("Whom it takes along when it is killed: 0 nobody, 1 its summons, 2 all that it spawned.")
    static final IntegerProperty SUMMON_KILL = Property.integer("summonKill", 0, 0, TAKES_ALL);

    @Description("What of its spawner's it matches. Each choice includes those before it.")
    static final ChoiceProperty<Bind> BIND = Property.choice("bind", Bind.values(), Bind.NONE);

    @Description("It ends when it cannot match its spawner.")
    static final FlagProperty BIND_KILL = Property.flag("bindKill", false);

    @Description("The model that it rides.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final TextProperty MOUNT = Property.text("mount", "");

    @Description(value = "The model that it holds from the start.", see = "items.md#weapons")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty WEAPON = Property.text("weapon", "");

    static final LinkSpec DEFAULT =
            new LinkSpec(SUMMON_KILL.fallback, BIND.fallback, BIND_KILL.fallback, MOUNT.fallback, WEAPON.fallback);

    LinkSpec read(Field model, KnownNames names) {
        return new LinkSpec(
                SUMMON_KILL.read(model, summonKill),
                BIND.read(model, bind),
                BIND_KILL.read(model, bindKill),
                MOUNT.in(model).name("model", names.models(), mount),
                WEAPON.in(model).name("model", names.models(), weapon));
    }
}
