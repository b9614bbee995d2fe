package orbfall.core.presentation;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks one name in the credits. */
@OnDemand(Part.GAMES)
public final class CreditReader {
    @Description("A person, a character or a work.")
    final TextProperty name = Property.required(Property.shown("name"));

    @Description("A line under it.")
    final TextProperty role = Property.shown("role");

    @Description("An image over it, or a built-in drawing.")
    final TextProperty image = Property.text("image", "");

    void check(Field credit, Pictures pictures) {
        name.read(credit);
        role.read(credit);
        pictures.checkFace(image.in(credit));
        credit.warnUnknown();
    }
}
