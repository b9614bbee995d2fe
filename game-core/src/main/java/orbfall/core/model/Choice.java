package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** One answer to an {@code ask}. */
public record Choice(String text, List<Action> script) {
    @Description("The answer's words.")
    static final TextProperty TEXT = Property.required(Property.tracked("text", NameUse.SHOWS_PROMPTS));

    @Description("Runs if it is chosen.")
    static final ListProperty<Action> DO = Property.list("do");

    static Choice read(Field field, ActionReader actions) {
        Choice choice = new Choice(TEXT.read(field), DO.read(field, actions));
        field.warnUnknown();
        return choice;
    }
}
