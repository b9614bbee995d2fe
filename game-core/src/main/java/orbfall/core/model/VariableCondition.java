package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/** What a condition asks of a variable. With neither {@code value} nor {@code range}, it must be set and not 0 or false. */
@Includes(Range.class)
public record VariableCondition(
        String name, @Nullable Object value, @Nullable Range range) {
    @Description("A variable. By itself it must be set, and not 0 or false. One that is unset counts as 0.")
    static final TextProperty VAR = Property.tracked("var", NameUse.READS_VARIABLE);

    @Description("The value that the variable must have.")
    @SchemaType(SchemaType.Form.VARIABLE_VALUE)
    static final Property<Object> IS = Property.of("is");

    /** Null if the condition names no variable. */
    static @Nullable VariableCondition read(Field condition) {
        String name = VAR.read(condition);
        Object value = IS.isIn(condition) ? Variable.read(IS.in(condition)) : null;
        Range range = Range.readFrom(condition);
        boolean hasRange = Range.MIN.isIn(condition) || Range.MAX.isIn(condition);
        if (name.isEmpty() && (value != null || hasRange)) {
            condition.warn("\"is\", \"min\" and \"max\" do nothing without \"var\"");
        }
        return name.isEmpty() ? null : new VariableCondition(name, value, hasRange ? range : null);
    }

    /** {@code actual} is null if the variable is unset. */
    public boolean holdsFor(@Nullable Object actual) {
        if (value == null && range == null) {
            return !Variable.isSame(actual, null);
        }
        return (value == null || Variable.isSame(actual, value))
                && (range == null || range.contains(Variable.toNumber(actual)));
    }
}
