package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;

/** The bits of an entity's death state, which is empty while it lives. */
public enum DeathState {
    DEAD(8),
    /** Finished while off the ground. */
    AIR(1),
    /** Finished from behind. */
    BACK(2),
    CORPSE(4);

    public final int bit;

    DeathState(int bit) {
        this.bit = bit;
    }

    /** Reads one word, or a list of them. */
    static int readBits(Field field) {
        int bits = 0;
        for (Field word : field.is(Json.Type.TEXT) ? List.of(field) : field.items()) {
            bits |= word.choice(values(), DEAD).bit;
        }
        return bits;
    }
}
