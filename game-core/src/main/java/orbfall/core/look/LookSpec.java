package orbfall.core.look;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.VectorProperty;
import orbfall.core.json.Words;
import orbfall.core.model.SchemaType;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A look, as a file describes it. What is null, or no colour, is taken from the look that it extends.
 *
 * @param base the look that it extends, or empty
 * @param pivots by {@link Joint#index}
 */
@Includes(GltfSpec.class)
public record LookSpec(
        String base,
        int tint,
        float tintStrength,
        List<PartSpec> parts,
        @Nullable List<Vector3fc> pivots,
        ClipSet clips,
        @Nullable List<Lamp> lamps,
        @Nullable ParticleTrail trail,
        @Nullable Bullet bullet,
        @Nullable List<Integer> shards,
        @Nullable Leash leash,
        int tether,
        boolean liquid,
        boolean stretches,
        List<String> seats) {
    /** With their twins and copies. */
    public static final int MOST_PARTS = 200;

    /** How far from a figure's origin any of its points may be, along each axis. */
    public static final double FARTHEST = 100;

    @Description("A look to start from. Its parts are added to, and each other field replaces its own.")
    @SchemaType(SchemaType.Form.FIGURE_NAME)
    static final TextProperty EXTENDS = Property.text("extends", "");

    @Description(
            value = "Recolours what it extends, or its `gltf`, keeping light and dark.",
            see = "looks.md#a-built-in-look-recoloured")
    static final ColourProperty TINT = new ColourProperty("tint", ColourProperty.NONE);

    @Description("How much of the old colours the tint takes over.")
    static final NumberProperty TINT_STRENGTH = Property.number("tintStrength", 0.85, 0, 1);

    @Description("The shapes that it is built of.")
    static final ListProperty<PartSpec> PARTS = Property.limitedList("parts", MOST_PARTS);

    @Description(value = "The point that each joint turns about.", see = "looks.md#joints-and-clips")
    @SchemaType(SchemaType.Form.PIVOTS)
    static final Property<List<Vector3fc>> PIVOTS = Property.of("pivots");

    @Description(
            value = "How it moves in each animation. With `gltf`, the name of one of the file's clips.",
            see = "looks.md#joints-and-clips")
    @SchemaType(SchemaType.Form.CLIPS)
    static final Property<ClipSet> CLIPS = Property.of("clips");

    @Description("The lights that it carries.")
    static final ListProperty<Lamp> LAMPS = Property.limitedList("lamps", 8);

    @Description("The particles that it gives off.")
    static final Property<ParticleTrail> TRAIL = Property.of("trail");

    @Description(value = "Draws it as a glowing shot.", see = "looks.md#bullets")
    static final Property<Bullet> BULLET = Property.of("bullet");

    @Description("The colours of the pieces that it breaks into as it dies.")
    @SchemaType(SchemaType.Form.COLOUR)
    static final ListProperty<Integer> SHARDS = Property.limitedList("shards", 4);

    @Description("Draws a glowing line to each of its summons.")
    static final Property<Leash> LEASH = Property.of("leash");

    @Description("Draws a chain of this colour back to where it started.")
    static final ColourProperty TETHER = new ColourProperty("tether", ColourProperty.NONE);

    @Description("It takes the colours of the room's liquid. The lighter a part, the foamier.")
    static final FlagProperty LIQUID = Property.flag("liquid", false);

    @Description("It is built as a unit cube, and is stretched to its model's `size`.")
    static final FlagProperty STRETCHES = Property.flag("stretches", false);

    @Description(value = "For a hero: the look of each player, when several play.", see = "looks.md#several-players")
    @SchemaType(SchemaType.Form.FIGURE_NAME)
    static final ListProperty<String> SEATS = Property.limitedList("seats", 4);

    /** The names in it are not checked here, and nor are its unknown fields. */
    public static LookSpec read(Field field) {
        return read(field, ClipSet.read(CLIPS.in(field)));
    }

    static LookSpec read(Field field, ClipSet clips) {
        Field pivots = PIVOTS.in(field);
        Field trail = TRAIL.in(field);
        Field bullet = BULLET.in(field);
        Field leash = LEASH.in(field);
        return new LookSpec(
                EXTENDS.read(field),
                TINT.read(field),
                (float) TINT_STRENGTH.read(field),
                PARTS.read(field, PartSpec::read),
                pivots.isPresent() ? readPivots(pivots) : null,
                clips,
                LAMPS.isIn(field) ? LAMPS.read(field, Lamp::read) : null,
                trail.isPresent() ? ParticleTrail.read(trail) : null,
                bullet.isPresent() ? Bullet.read(bullet) : null,
                SHARDS.isIn(field) ? SHARDS.read(field, ColourProperty::readValue) : null,
                leash.isPresent() ? Leash.read(leash) : null,
                TETHER.read(field),
                LIQUID.read(field),
                STRETCHES.read(field),
                SEATS.read(field, look -> look.text("")));
    }

    /** A field that is a point of a figure. */
    static VectorProperty point(String name) {
        return Property.size(name, 0, -FARTHEST, FARTHEST);
    }

    /** A limb that is left out mirrors the other. */
    private static List<Vector3fc> readPivots(Field field) {
        List<Vector3fc> pivots = new ArrayList<>();
        for (Joint joint : Joint.values()) {
            VectorProperty own = point(Words.of(joint));
            pivots.add(
                    own.isIn(field)
                            ? new Vector3f(own.read(field))
                            : new Vector3f(point(Words.of(joint.mirrored())).read(field)).mul(-1, 1, 1));
        }
        field.warnUnknown();
        return pivots;
    }
}
