package orbfall.core.presentation;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks one section of the credits. */
@OnDemand(Part.GAMES)
public final class CreditsSectionReader {
    @Description("Such as \"Music\".")
    final TextProperty heading = Property.shown("heading");

    @Description("A paragraph under it.")
    final TextProperty text = Property.shown("text");

    @Description("Those whom it credits.")
    final ListProperty<CreditReader> names = Property.limitedList("names", 200);

    void check(Field section, Pictures pictures) {
        heading.read(section);
        text.read(section);
        CreditReader reader = new CreditReader();
        for (Field credit : names.in(section).items(names.limit, names.name)) {
            reader.check(credit, pictures);
        }
        section.warnUnknown();
    }
}
