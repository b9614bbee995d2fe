package orbfall.core.json;

/** A field that is a colour, written as {@code #rrggbb} or {@code #rgb}, and read as 0xRRGGBB. */
public final class ColourProperty extends Property<Integer> {
    /** The default of a colour that may be left out. */
    public static final int NONE = -1;

    public final int fallback;

    public ColourProperty(String name, int fallback) {
        super(name);
        this.fallback = fallback;
    }

    public int read(Field owner) {
        Field field = in(owner);
        return field.isPresent() ? readValue(field) : fallback;
    }

    /** Reads the value itself, wherever it stands. */
    public static int readValue(Field field) {
        String text = Words.lower(field.text("#000"));
        boolean isShort = text.length() == 4;
        int colour = text.startsWith("#") && (isShort || text.length() == 7) ? 0 : NONE;
        for (int i = 0; i < 6 && colour >= 0; i++) {
            colour = colour << 4 | "0123456789abcdef".indexOf(text.charAt(1 + (isShort ? i / 2 : i)));
        }
        if (colour < 0) {
            field.error("expected a colour such as \"#8fc951\"");
        }
        return Math.max(0, colour);
    }
}
