package orbfall.core.look;

import java.util.List;
import java.util.function.Function;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.model.SchemaType;

/** What a theme strews on its land, with its figures by name. */
public record FloraSpec(
        int tuft, float tufts, List<Integer> flowers, List<String> litter, List<String> hanging, List<String> skyline) {
    private static final int MOST_KINDS = 16;

    @Description("The chance of a tuft of grass on a tile. At 0 there are no flowers, pebbles or lily pads either.")
    static final NumberProperty TUFTS = Property.number("tufts", 0, 0, 0.8);

    @Description("The colour of the grass.")
    static final ColourProperty TUFT = new ColourProperty("tuft", 0x428c22);

    @Description("The colours of the flowers among it.")
    @SchemaType(SchemaType.Form.COLOUR)
    static final ListProperty<Integer> FLOWERS = Property.limitedList("flowers", MOST_KINDS);

    @Description("Low things that lie on open ground.")
    @SchemaType(SchemaType.Form.FIGURE_NAME)
    static final ListProperty<String> LITTER = Property.limitedList("litter", MOST_KINDS);

    @Description("What hangs from the top of a cliff, and on a backdrop's walls.")
    @SchemaType(SchemaType.Form.FIGURE_NAME)
    static final ListProperty<String> HANGING = Property.limitedList("hanging", MOST_KINDS);

    @Description("What stands in the backdrop: on its islands, or on its grid.")
    @SchemaType(SchemaType.Form.FIGURE_NAME)
    static final ListProperty<String> SKYLINE = Property.limitedList("skyline", MOST_KINDS);

    static FloraSpec read(Field field) {
        Function<Field, String> name = look -> look.text("");
        return new FloraSpec(
                TUFT.read(field),
                (float) TUFTS.read(field),
                FLOWERS.read(field, ColourProperty::readValue),
                LITTER.read(field, name),
                HANGING.read(field, name),
                SKYLINE.read(field, name));
    }
}
