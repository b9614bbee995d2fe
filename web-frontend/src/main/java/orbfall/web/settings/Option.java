package orbfall.web.settings;

import java.util.List;

/** A setting that is a whole number in a range. One from 0 to 1 is a switch. A save names it in lower case. */
public enum Option {
    SPEED("Game speed", 50, 100, 10, 100),
    NO_DAMAGE("No damage", 0, 1, 1, 0),
    HINTS("Button hints", 0, 1, 1, 1),
    MUSIC("Music", 0, 100, 10, 70),
    EFFECTS("Sound effects", 0, 100, 10, 100),
    TEXT_SIZE("Text size", 100, 200, 25, 100),
    REDUCED_MOTION("Reduced motion", 0, 1, 1, 0),
    QUALITY("Graphics", 0, 2, 1, 0),
    TOGGLE_SHIELD("Tap to keep the shield up", 0, 1, 1, 0),
    DEAD_ZONE("Stick dead zone", 5, 50, 5, 20),
    SENSITIVITY("Stick sensitivity", 70, 200, 10, 100),
    TOUCH_SIZE("Touch button size", 80, 140, 10, 100),
    LEFT_HANDED("Touch buttons on the left", 0, 1, 1, 0);

    /** The values of {@link #QUALITY}, as the element's attribute spells them. */
    public static final List<String> QUALITIES = List.of("auto", "low", "high");

    public final String label;
    public final int least;
    public final int most;
    public final int step;
    final int usual;

    Option(String label, int least, int most, int step, int usual) {
        this.label = label;
        this.least = least;
        this.most = most;
        this.step = step;
        this.usual = usual;
    }

    public boolean isSwitch() {
        return most == 1;
    }

    public String describe(int value) {
        if (isSwitch()) {
            return value == 1 ? "on" : "off";
        }
        return this == QUALITY ? QUALITIES.get(value) : value + "%";
    }
}
