package orbfall.core.look;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import orbfall.core.json.WordProperty;
import orbfall.core.model.SchemaType;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One shape of a look, which may stand for several. Angles are in degrees. */
public record PartSpec(
        String shape,
        Joint joint,
        Vector3fc at,
        Vector3fc turn,
        Vector3fc size,
        int colour,
        int litColour,
        float glow,
        float sway,
        boolean unarmed,
        boolean mirror,
        Repeat repeat) {
    /** Copies of a part, each turned further about a point. */
    public record Repeat(int count, Vector3fc turn, Vector3fc about) {
        @Description("How many there are, with the first.")
        static final IntegerProperty COUNT = Property.integer("count", 1, 1, LookSpec.MOST_PARTS);

        @Description("Degrees by which each is turned from the one before.")
        static final VectorProperty TURN = Property.size("turn", 0, -360, 360);

        @Description("The point that they turn about.")
        static final VectorProperty ABOUT = LookSpec.point("about");

        static Repeat read(Field field) {
            Repeat repeat =
                    new Repeat(COUNT.read(field), new Vector3f(TURN.read(field)), new Vector3f(ABOUT.read(field)));
            field.warnUnknown();
            return repeat;
        }
    }

    @Description("Each fills a unit cube, with y as its axis. A `bead` is a cheap ball, and a `rock` a faceted one.")
    public static final WordProperty SHAPE =
            Property.required(new WordProperty("shape", "box ball bead rock cone taper cylinder ring"));

    @Description("Its width, height and depth in tiles, or one number for all three.")
    @SchemaType(SchemaType.Form.PART_SIZE)
    public static final VectorProperty SIZE = Property.required(Property.size("size", 1, 0.001, LookSpec.FARTHEST));

    @Description("Its colour.")
    static final ColourProperty COLOUR = Property.required(new ColourProperty("colour", 0));

    @Description("Where its middle is. The figure stands on the origin and faces +z, so +x is its left.")
    static final VectorProperty AT = LookSpec.point("at");

    @Description("Degrees about x, y and z. It is turned about z first, then x, then y.")
    static final VectorProperty TURN = Property.size("turn", 0, -360, 360);

    @Description("The joint that it moves with.")
    static final ChoiceProperty<Joint> JOINT = Property.choice("joint", Joint.values(), Joint.BODY);

    @Description("From lit as usual to shining with its own colour.")
    static final NumberProperty GLOW = Property.number("glow", 0, 0, 1);

    @Description("The colour that it shines with while its fixture is on.")
    static final ColourProperty LIT_COLOUR = new ColourProperty("litColour", ColourProperty.NONE);

    @Description("In fixed scenery, how far the wind moves it.")
    static final NumberProperty SWAY = Property.number("sway", 0, 0, 1);

    @Description("It is left out while a weapon is in the hand.")
    static final FlagProperty UNARMED = Property.flag("unarmed", false);

    @Description("Adds its twin at -x, on the opposite limb.")
    static final FlagProperty MIRROR = Property.flag("mirror", false);

    @Description("Adds copies of it and its twin, round a point.")
    static final Property<Repeat> REPEAT = Property.of("repeat");

    static PartSpec read(Field field) {
        Field size = SIZE.in(field);
        int colour = COLOUR.read(field);
        PartSpec part = new PartSpec(
                SHAPE.read(field),
                JOINT.read(field),
                new Vector3f(AT.read(field)),
                new Vector3f(TURN.read(field)),
                size.is(Json.Type.NUMBER)
                        ? new Vector3f((float) size.number(1, SIZE.least, SIZE.most))
                        : new Vector3f(SIZE.readValue(size, SIZE.fallback)),
                colour,
                LIT_COLOUR.isIn(field) ? LIT_COLOUR.read(field) : colour,
                (float) GLOW.read(field),
                (float) SWAY.read(field),
                UNARMED.read(field),
                MIRROR.read(field),
                Repeat.read(REPEAT.in(field)));
        field.warnUnknown();
        return part;
    }

    /** How many shapes it stands for. */
    public int count() {
        return repeat.count * (mirror ? 2 : 1);
    }
}
