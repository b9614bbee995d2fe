package orbfall.core.level;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.model.KnownNames;
import orbfall.core.model.Range;
import orbfall.core.model.SchemaType;
import org.jspecify.annotations.Nullable;

/**
 * One of a game's parallel worlds. The name tells it from {@code World}, which is the state of a room.
 *
 * @param theme whose sky and music its rooms have, or empty to leave them their own
 */
public record Realm(
        String name,
        int orbOffset,
        double shift,
        String theme,
        @Nullable Range x,
        @Nullable Range z) {
    /** The name of the world that every game has, and that a run begins in. */
    public static final String MAIN = "main";

    @Description(value = "Its name as players see it, after that of an orb or a race.", byDefault = "none")
    static final TextProperty TITLE = Property.shown("title");

    @Description("What a true orb's base id gains here. With 0, its orbs are those of the main world.")
    static final IntegerProperty ORB_OFFSET = Property.count("orbOffset", 0);

    @Description(value = "The theme whose sky, weather and music its rooms have.", byDefault = "each room's")
    @SchemaType(SchemaType.Form.THEME_NAME)
    static final TextProperty THEME = Property.text("theme", "");

    @Description("How far east a room's `atlas` moves when the room is put in this world.")
    static final NumberProperty SHIFT = Property.number("shift", 0, -Field.FARTHEST, Field.FARTHEST);

    @Description(value = "The part of the atlas that it claims, from west to east.", see = "orbs.md#parallel-worlds")
    @SchemaType(SchemaType.Form.LEAST_OR_RANGE)
    static final Property<Range> X = Property.of("x");

    @Description("The same, from north to south.")
    @SchemaType(SchemaType.Form.LEAST_OR_RANGE)
    static final Property<Range> Z = Property.of("z");

    static Realm read(Field field, KnownNames names) {
        Realm realm = new Realm(
                field.key(),
                ORB_OFFSET.read(field),
                SHIFT.read(field),
                names.assets().theme(THEME.in(field), ""),
                Range.readIfGiven(X.in(field)),
                Range.readIfGiven(Z.in(field)));
        TITLE.read(field);
        field.warnUnknown();
        return realm;
    }

    boolean claims(double atlasX, double atlasZ) {
        return (x != null || z != null) && isWithin(x, atlasX) && isWithin(z, atlasZ);
    }

    /** A shift can take a room past the farthest bound that a file can give. */
    private static boolean isWithin(@Nullable Range range, double place) {
        return range == null || range.contains(Math.max(-Field.FARTHEST, Math.min(Field.FARTHEST, place)));
    }
}
