package orbfall.core.json;

import java.util.List;

/** A field that is a list of colours, as many as its default has. */
public final class GradientProperty extends Property<List<Integer>> {
    public final List<Integer> fallback;

    public GradientProperty(String name, List<Integer> fallback) {
        super(name);
        this.fallback = fallback;
    }

    public List<Integer> read(Field owner) {
        Field field = in(owner);
        List<Integer> colours = field.list(ColourProperty::readValue, fallback);
        if (colours.size() != fallback.size()) {
            field.error("expected a list of " + fallback.size() + " colours");
            return fallback;
        }
        return colours;
    }
}
