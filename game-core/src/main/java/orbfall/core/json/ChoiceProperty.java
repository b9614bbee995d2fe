package orbfall.core.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field that is one of an enum's constants. */
public final class ChoiceProperty<E extends Enum<E>> extends Property<E> {
    private final E[] choices;
    public final E fallback;

    ChoiceProperty(String name, E[] choices, E fallback) {
        super(name);
        this.choices = choices;
        this.fallback = fallback;
    }

    public E read(Field owner) {
        return read(owner, fallback);
    }

    /** With an inherited or computed value in place of the default. */
    public E read(Field owner, E otherwise) {
        return in(owner).choice(choices, otherwise);
    }

    public @Nullable E readIfGiven(Field owner) {
        return isIn(owner) ? read(owner) : null;
    }

    public List<String> words() {
        return Words.ofAll(choices);
    }
}
