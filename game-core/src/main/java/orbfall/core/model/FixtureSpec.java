package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;

/**
 * What a fixture does, and how it is wired.
 *
 * @param flag what a switch or a plate sets while it is on, or empty
 * @param when the flags that must be set, and the ids of the fixtures that must be on, for it to work
 * @param orbs the least orb count at which it works
 * @param invert whether it works just when that is not so
 * @param time ticks for which a switch stays on (0 for a toggle), a geyser frozen or a broken rock away
 * @param power a spring's upward speed
 * @param elecTime ticks before a glow pad goes live; 0 for one that never does
 */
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

    static final FixtureSpec DEFAULT = new FixtureSpec(Role.NONE, "", List.of(), 0, false, 0, 0.27, 0);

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
                model.get("role").choice(Role.values(), role),
                NameUse.SETS_FLAG.read(model.get("flag"), flag),
                NameUse.READS_WIRE.readAll(model.get("when"), when),
                model.get("orbs").count(orbs),
                model.get("invert").flag(invert),
                model.get("time").count(time),
                model.get("power").number(power, 0, 2),
                model.get("elecTime").count(elecTime));
    }
}
