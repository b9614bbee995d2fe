package orbfall.core.model;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;

/** What an item is for, which picks the rules that control it. */
public enum ItemMode {
    SCENERY(0x02),
    PICKUP(0x04),
    WEAPON(0x06),
    CONTAINER(0x08),
    PROJECTILE(0x0A),
    DEBRIS(0x0C),
    BOMB(0x0E),
    EFFECT(0x10),
    HELPER(0x12);

    /** Files may give this instead of the name. */
    public final int number;

    ItemMode(int number) {
        this.number = number;
    }

    static ItemMode read(Field field, ItemMode fallback) {
        if (!field.is(Json.Type.NUMBER)) {
            return field.choice(values(), fallback);
        }
        List<String> modes = new ArrayList<>();
        for (ItemMode mode : values()) {
            if (mode.number == field.number(0)) {
                return mode;
            }
            modes.add(Words.of(mode) + " " + mode.number);
        }
        field.error("no item mode has this number. The modes are: " + String.join(", ", modes) + ".");
        return fallback;
    }
}
