package orbfall.core.look;

import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.WordProperty;

/** The particles that a figure gives off. */
public record ParticleTrail(String burst, int colour, float height, int every) {
    @Description("The kind of particle.")
    public static final WordProperty BURST = Property.required(new WordProperty(
            "burst", "ember flames fireball smoke vapour plume dust sparks twinkle spirit fountain drops wake"));

    @Description("Their colour.")
    static final ColourProperty COLOUR = Property.required(new ColourProperty("colour", 0));

    @Description("Ticks from one burst to the next.")
    static final IntegerProperty EVERY = Property.integer("every", 6, 1, 600);

    @Description("How far above the feet they start.")
    static final NumberProperty HEIGHT = Property.number("height", 0, 0, LookSpec.FARTHEST);

    static ParticleTrail read(Field field) {
        ParticleTrail trail =
                new ParticleTrail(BURST.read(field), COLOUR.read(field), (float) HEIGHT.read(field), EVERY.read(field));
        field.warnUnknown();
        return trail;
    }
}
