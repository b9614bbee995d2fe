package orbfall.web.settings;

import java.util.List;
import orbfall.core.json.Words;

/** A setting that is a whole number in a range. One from 0 to 1 is a switch. A save names it in lower case. */
public enum Option {
    SPEED(50, 100, 10, 100),
    NO_DAMAGE(0, 1, 1, 0),
    REWIND(0, 1, 1, 0),
    HINTS(0, 1, 1, 1),
    MUSIC(0, 100, 10, 70),
    EFFECTS(0, 100, 10, 100),
    TEXT_SIZE(100, 200, 25, 100),
    REDUCED_MOTION(0, 1, 1, 0),
    QUALITY(0, 2, 1, 0),
    TOGGLE_SHIELD(0, 1, 1, 0),
    DEAD_ZONE(5, 50, 5, 20),
    SENSITIVITY(70, 200, 10, 100),
    TOUCH_SIZE(80, 140, 10, 100),
    LEFT_HANDED(0, 1, 1, 0);

    /** The values of {@link #QUALITY}, as the element's attribute spells them. */
    public static final List<String> QUALITIES = List.of("auto", "low", "high");

    public final int least;
    public final int most;
    public final int step;
    final int usual;

    Option(int least, int most, int step, int usual) {
        this.least = least;
        this.most = most;
        this.step = step;
        this.usual = usual;
    }

    /** The word must be an option's. */
    public static Option named(String word) {
        return values()[Words.ofAll(values()).indexOf(word)];
    }
}
