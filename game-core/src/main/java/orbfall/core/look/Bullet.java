package orbfall.core.look;

import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** A shot that reads against any ground: a bright core, a colour, a dark rim and a glow. */
public record Bullet(int colour, float scale, float length) {
    @Description("The colour around its white core, and of its glow.")
    static final ColourProperty COLOUR = Property.required(new ColourProperty("colour", 0));

    @Description("Its width, as a multiple of its model's.")
    static final NumberProperty SCALE = Property.number("scale", 1.25, 0.1, 10);

    @Description("How many times as long as it is wide. It points the way it flies.")
    static final NumberProperty LENGTH = Property.number("length", 1, 1, 10);

    @OnDemand(Part.GAMES)
    static Bullet read(Field field) {
        Bullet bullet = new Bullet(COLOUR.read(field), (float) SCALE.read(field), (float) LENGTH.read(field));
        field.warnUnknown();
        return bullet;
    }
}
