package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/** The functions that any level can {@code call}. */
public enum BuiltInFunction {
    SMART_BOMB,
    END_RUN,
    THROW,
    MUSTER,
    ARC,
    HOMING,
    WAVE,
    ORBIT;

    /** The argument of {@link #MUSTER} that names the model that it calls. */
    public static final String MODEL = "model";

    /** The argument of {@link #END_RUN} that names an ending. */
    public static final String ENDING = "ending";

    /** A number among a function's {@code args}. One that is out of range counts as the nearest bound. */
    public enum Argument {
        @Description("It calls one more while it has fewer than this.")
        COUNT(MUSTER, 1, 0, 100),
        @Description("How much its course bends down each tick.")
        GRAVITY(ARC, 0.006, 0, 1),
        @Description("The share of its speed by which its course bends toward the player each tick.")
        TURN(HOMING, 0.04, 0, 0.9),
        @Description("How far it swings to each side of its course.")
        WIDTH(WAVE, 0.9, 0, 16),
        @Description("Ticks for one swing there and back.")
        PERIOD(WAVE, 60, 4, Field.FARTHEST),
        @Description("How far out it circles what spawned it, or else its start.")
        RADIUS(ORBIT, 1.5, 0.1, 16),
        @Description("Its pace round the circle, in units per tick.")
        SPEED(ORBIT, 0.1, -2, 2);

        public final String key = Words.of(this);
        public final BuiltInFunction function;
        public final double fallback;
        public final double least;
        public final double most;

        Argument(BuiltInFunction function, double fallback, double least, double most) {
            this.function = function;
            this.fallback = fallback;
            this.least = least;
            this.most = most;
        }

        public double in(Json args) {
            return args.number(key, fallback, least, most);
        }
    }

    public static @Nullable BuiltInFunction named(String name) {
        int index = Words.ofAll(values()).indexOf(name);
        return index < 0 ? null : values()[index];
    }

    /** Whether it acts on the entity whose script it is, and so does nothing in a wave's or a trigger's. */
    public boolean needsEntity() {
        return this != SMART_BOMB && this != END_RUN;
    }
}
