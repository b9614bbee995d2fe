package orbfall.core.model;

import java.util.List;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** What a fixture does, and how it is wired. */
public record FixtureSpec(
        Role role, String flag, List<String> when, int orbs, boolean invert, int time, double power, int elecTime) {

    /** The kinds of fixture. */
    public enum Role {
        NONE,
        SWITCH,
        /** A switch that only the boomerang turns. */
        SCREW,
        PLATE,
        GATE,
        SPRING,
        SCREW_PLATFORM,
        GEYSER,
        ROLLING_ROCK,
        DRIP,
        ICE_CUBE,
        GLOW_PAD
    }

    @Description("The rule that it follows as a fixture.")
    static final ChoiceProperty<Role> ROLE = Property.choice("role", Role.values(), Role.NONE);

    @Description("The flag that it sets while it is on.")
    public static final TextProperty FLAG = Property.tracked("flag", NameUse.SETS_FLAG);

    @Description("The flags that must be set, and the ids of the fixtures that must be on, to power it.")
    @SchemaType(SchemaType.Form.TEXTS)
    public static final Property<List<String>> WHEN = Property.of("when");

    @Description("The least orb count at which it is powered.")
    static final IntegerProperty ORBS = Property.count("orbs", 0);

    @Description("It is powered just when its conditions do not hold.")
    static final FlagProperty INVERT = Property.flag("invert", false);

    @Description("Ticks for which a switch stays on (0 for a toggle), a geyser frozen, or a broken rock away.")
    static final IntegerProperty TIME = Property.count("time", 0);

    @Description("A spring's upward speed; 0.27 throws 3.5 tiles high.")
    static final NumberProperty POWER = Property.number("power", 0.27, 0, 2);

    @Description("Ticks before a glow pad goes live; 0 for one that never does.")
    static final IntegerProperty ELEC_TIME = Property.count("elecTime", 0);

    static final FixtureSpec DEFAULT = new FixtureSpec(
            ROLE.fallback,
            FLAG.fallback,
            List.of(),
            ORBS.fallback,
            INVERT.fallback,
            TIME.fallback,
            POWER.fallback,
            ELEC_TIME.fallback);

    /** Whether it is ever on, which is what sets its flag and powers those that name it. */
    public boolean canBeOn() {
        return switch (role) {
            case SWITCH, SCREW, PLATE, SPRING, GLOW_PAD -> true;
            case GATE -> !when.isEmpty() || orbs > 0;
            case NONE, SCREW_PLATFORM, GEYSER, ROLLING_ROCK, DRIP, ICE_CUBE -> false;
        };
    }

    /** Whether its role waits for {@code when}. So does anything with a path, whatever its role. */
    public boolean needsPower() {
        return role == Role.GATE || role == Role.SPRING || role == Role.ROLLING_ROCK || role == Role.GLOW_PAD;
    }

    FixtureSpec read(Field model) {
        return new FixtureSpec(
                ROLE.read(model, role),
                FLAG.read(model, flag),
                NameUse.READS_WIRE.readAll(WHEN.in(model), when),
                ORBS.read(model, orbs),
                INVERT.read(model, invert),
                TIME.read(model, time),
                POWER.read(model, power),
                ELEC_TIME.read(model, elecTime));
    }
}
