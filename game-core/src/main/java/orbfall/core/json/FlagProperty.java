package orbfall.core.json;

import org.jspecify.annotations.Nullable;

/** A field that is true or false. */
public final class FlagProperty extends Property<Boolean> {
    public final boolean fallback;

    FlagProperty(String name, boolean fallback) {
        super(name);
        this.fallback = fallback;
    }

    public boolean read(Field owner) {
        return read(owner, fallback);
    }

    /** With an inherited or computed value in place of the default. */
    public boolean read(Field owner, boolean otherwise) {
        return in(owner).flag(otherwise);
    }

    public @Nullable Boolean readIfGiven(Field owner) {
        return isIn(owner) ? read(owner) : null;
    }
}
