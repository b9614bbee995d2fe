package orbfall.core.look;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The point of a figure from which a glowing line runs to each of its summons. */
public record Leash(Joint joint, Vector3fc at, int colour) {
    @Description("The colour of the line.")
    static final ColourProperty COLOUR = Property.required(new ColourProperty("colour", 0));

    @Description("Where it starts on the figure.")
    static final VectorProperty AT = LookSpec.point("at");

    @Description("The joint that this point moves with.")
    static final ChoiceProperty<Joint> JOINT = Property.choice("joint", Joint.values(), Joint.BODY);

    static Leash read(Field field) {
        Leash leash = new Leash(JOINT.read(field), new Vector3f(AT.read(field)), COLOUR.read(field));
        field.warnUnknown();
        return leash;
    }
}
