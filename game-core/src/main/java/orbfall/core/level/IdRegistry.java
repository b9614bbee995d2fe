package orbfall.core.level;

import java.util.LinkedHashSet;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.model.KnownNames;

/** The ids of one family, such as a level's entities. Each may be claimed once. */
public final class IdRegistry {
    private final String what;
    private final Set<String> claimed = new LinkedHashSet<>();

    public IdRegistry(String what) {
        this.what = what;
    }

    /** Reads an optional id; empty if it is left out. */
    public String claim(Field field) {
        String id = field.text("");
        if (KnownNames.isReserved(id)) {
            field.error(KnownNames.RESERVED_ID);
        } else if (!id.isEmpty() && !claimed.add(id)) {
            field.error("another " + what + " already has the id " + Words.quote(id));
        }
        return id;
    }

    /** Reads a reference to an id that has been claimed. */
    String refer(Field field) {
        return field.name(what, claimed, "");
    }

    boolean has(String id) {
        return claimed.contains(id);
    }
}
