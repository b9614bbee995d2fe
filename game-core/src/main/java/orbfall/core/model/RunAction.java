package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The actions that change the run's variables and coins. */
public sealed interface RunAction extends Action {
    /** {@code value} is as {@link Variable#read} gives it. */
    record SetVar(String name, Object value) implements RunAction {
        @Description("Sets this variable, for the rest of the run.")
        static final TextProperty VERB = Property.required(Property.tracked("setVar", NameUse.SETS_VARIABLE));

        @Description("Its new value.")
        @SchemaType(SchemaType.Form.VARIABLE_VALUE)
        static final Property<Object> VALUE = Property.required(Property.of("value"));
    }

    record AddVar(String name, double amount) implements RunAction {
        @Description("Adds to this variable. One that is unset, or is text, counts as 0.")
        static final TextProperty VERB = Property.required(Property.tracked("addVar", NameUse.SETS_VARIABLE));

        @Description("What is added.")
        static final NumberProperty BY = Property.number("by", 1, -Field.FARTHEST, Field.FARTHEST);
    }

    record Pay(int coins) implements RunAction {
        @Description("Takes so many of the run's coins, or all that it has.")
        static final IntegerProperty VERB = Property.required(Property.count("pay", 0));
    }
}
