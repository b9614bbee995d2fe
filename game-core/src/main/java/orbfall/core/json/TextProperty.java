package orbfall.core.json;

import org.jspecify.annotations.Nullable;

/** A field that is text. */
public final class TextProperty extends Property<String> {
    public final String fallback;
    private final @Nullable Enum<?> use;

    TextProperty(String name, String fallback, @Nullable Enum<?> use) {
        super(name);
        this.fallback = fallback;
        this.use = use;
    }

    public String read(Field owner) {
        return read(owner, fallback);
    }

    /** With an inherited or computed value in place of the default. */
    public String read(Field owner, String otherwise) {
        Field field = in(owner);
        if (use != null && field.isPresent()) {
            field.track(use);
        }
        return field.text(otherwise);
    }

    public @Nullable String readIfGiven(Field owner) {
        return isIn(owner) ? read(owner) : null;
    }
}
