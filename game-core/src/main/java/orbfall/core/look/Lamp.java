package orbfall.core.look;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A light that a figure carries. */
public record Lamp(
        Joint joint,
        Vector3fc at,
        int colour,
        float range,
        float halo,
        int sparkles,
        @Nullable Vector3fc beam) {
    @Description("The colour of its light.")
    static final ColourProperty COLOUR = Property.required(new ColourProperty("colour", 0));

    @Description("Where it is on the figure.")
    static final VectorProperty AT = LookSpec.point("at");

    @Description("The joint that it moves with.")
    static final ChoiceProperty<Joint> JOINT = Property.choice("joint", Joint.values(), Joint.BODY);

    @Description("How far it lights the land, in tiles. Only the eight nearest lamps do.")
    static final NumberProperty RANGE = Property.number("range", 0, 0, LookSpec.FARTHEST);

    @Description("The radius of the glow around it, or of its beam's far end.")
    static final NumberProperty HALO = Property.number("halo", 0, 0, LookSpec.FARTHEST);

    @Description("How many motes circle it.")
    static final IntegerProperty SPARKLES = Property.integer("sparkles", 0, 0, 16);

    @Description(value = "Where its shaft of light ends, if it has one in place of a halo.", byDefault = "none")
    static final VectorProperty BEAM = LookSpec.point("beam");

    static Lamp read(Field field) {
        Lamp lamp = new Lamp(
                JOINT.read(field),
                new Vector3f(AT.read(field)),
                COLOUR.read(field),
                (float) RANGE.read(field),
                (float) HALO.read(field),
                SPARKLES.read(field),
                BEAM.isIn(field) ? new Vector3f(BEAM.read(field)) : null);
        field.warnUnknown();
        return lamp;
    }
}
