package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import org.jspecify.annotations.Nullable;

/** The bounds that a condition sets on a number. Both are inclusive. */
public record Range(double min, double max) {
    static final Range ANY = new Range(-Field.FARTHEST, Field.FARTHEST);

    @Description(value = "The least that it may be.", byDefault = "any")
    static final NumberProperty MIN = Property.number("min", ANY.min, ANY.min, ANY.max);

    @Description(value = "The most that it may be.", byDefault = "any")
    static final NumberProperty MAX = Property.number("max", ANY.max, ANY.min, ANY.max);

    /** Reads an object with the bounds, or a number as the least. Null if it is left out. */
    public static @Nullable Range readIfGiven(Field field) {
        if (!field.is(Json.Type.OBJECT)) {
            return field.isPresent() ? new Range(field.number(0), ANY.max) : null;
        }
        Range range = readFrom(field);
        field.warnUnknown();
        return range;
    }

    /** Reads the bounds from among an object's fields. */
    static Range readFrom(Field owner) {
        return new Range(MIN.read(owner), MAX.read(owner));
    }

    public boolean contains(double number) {
        return number >= min && number <= max;
    }
}
