package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/** One way for a run to end. The screens take its words from the game's file, so they are only checked here. */
public record Ending(String id, @Nullable Condition condition) {
    /** The id of the ending that a run earns when none of its game's fits. */
    public static final String PLAIN = "end";

    @Description("What scripts, the `ending` event and saves call it.")
    static final TextProperty ID = Property.required(Property.text("id", ""));

    @Description(
            value = "What earns it. This cannot itself ask for an `ending`.",
            byDefault = "always",
            see = "scripts.md#conditions")
    static final Property<Condition> IF = Property.of("if");

    @Description(value = "The heading of its screen.", byDefault = "\"The End\"")
    static final TextProperty TITLE = Property.shown("title");

    @Description("What happens.")
    static final TextProperty TEXT = Property.shown("text");

    @Description("A line below that, such as a hint at another ending.")
    static final TextProperty AFTER = Property.shown("after");

    @Description(value = "Of its heading, as `#rrggbb`.", byDefault = "the accent")
    static final TextProperty COLOUR = Property.text("colour", "");

    static Ending read(Field field, KnownNames names) {
        Ending ending = new Ending(ID.read(field), Condition.readIfGiven(IF.in(field), names));
        TITLE.read(field);
        TEXT.read(field);
        AFTER.read(field);
        COLOUR.read(field);
        field.warnUnknown();
        return ending;
    }
}
