package orbfall.web.look;

import orbfall.core.json.Field;

/** The particles that a figure gives off, {@code height} above its feet, {@code every} so many ticks. */
public record ParticleTrail(ParticleBurst burst, int colour, float height, int every) {
    static ParticleTrail read(Field field) {
        ParticleTrail trail = new ParticleTrail(
                field.require("burst").choice(ParticleBurst.values(), ParticleBurst.EMBER),
                LookFields.colour(field.require("colour")),
                (float) field.get("height").number(0),
                field.require("every").integer(1, 1, 600));
        field.warnUnknown();
        return trail;
    }
}
