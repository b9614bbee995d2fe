package orbfall.core.model;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import org.jspecify.annotations.Nullable;

/** How an entity enters the room, and what ends it besides damage. */
public record LifetimeSpec(
        Subtype subtype,
        double dropIn,
        int ticks,
        int fuse,
        double offscreenKill,
        boolean autokill,
        @Nullable Boolean removeOnHit,
        boolean spawnOverride,
        boolean flyAway) {
    /** The things that have a kill trigger, or a rule, of their own. */
    public enum Subtype {
        NONE,
        STAR,
        STEAM,
        TEXT,
        ICICLE,
        BOOMERANG
    }

    @Description("Gives it the kill trigger of a star, steam or text, or makes it behave as that tool does.")
    static final ChoiceProperty<Subtype> SUBTYPE = Property.choice("subtype", Subtype.values(), Subtype.NONE);

    @Description("It falls in from this far above its place.")
    static final NumberProperty DROP_IN = Property.number("dropIn", 0, 0, 100);

    @Description("Ticks that it lasts; 0 for no limit, which on a projectile earns a warning.")
    static final IntegerProperty LIFETIME = Property.count("lifetime", 0);

    @Description("Ticks until a bomb plays `explode`.")
    static final IntegerProperty FUSE = Property.count("fuse", 90);

    @Description("How far past the terrain's sides it may go.")
    static final NumberProperty OFFSCREEN_KILL = Property.number("offscreenKill", 10, 0, 1000);

    @Description("It ends with its animation, or at that one's `endFrame`.")
    static final FlagProperty AUTOKILL = Property.flag("autokill", false);

    @Description(value = "It ends when it hits an entity or a wall.", byDefault = "true for a projectile")
    static final FlagProperty REMOVE_ON_HIT = Property.flag("removeOnHit", false);

    @Description("It ends every earlier entity of its model.")
    static final FlagProperty SPAWN_OVERRIDE = Property.flag("spawnOverride", false);

    @Description("A container that sails out of the room when broken, playing `fall`.")
    static final FlagProperty FLY_AWAY = Property.flag("flyAway", false);

    static final LifetimeSpec DEFAULT = new LifetimeSpec(
            SUBTYPE.fallback,
            DROP_IN.fallback,
            LIFETIME.fallback,
            FUSE.fallback,
            OFFSCREEN_KILL.fallback,
            AUTOKILL.fallback,
            null,
            SPAWN_OVERRIDE.fallback,
            FLY_AWAY.fallback);

    LifetimeSpec read(Field model) {
        return new LifetimeSpec(
                SUBTYPE.read(model, subtype),
                DROP_IN.read(model, dropIn),
                LIFETIME.read(model, ticks),
                FUSE.read(model, fuse),
                OFFSCREEN_KILL.read(model, offscreenKill),
                AUTOKILL.read(model, autokill),
                REMOVE_ON_HIT.isIn(model) ? REMOVE_ON_HIT.readIfGiven(model) : removeOnHit,
                SPAWN_OVERRIDE.read(model, spawnOverride),
                FLY_AWAY.read(model, flyAway));
    }
}
