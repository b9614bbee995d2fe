package orbfall.core.presentation;

import java.util.function.Consumer;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks a game's {@code hud}. */
@OnDemand(Part.GAMES)
public final class HudReader {
    @Description(value = "What shows, in order. Each is a word of `show`, or a counter.", byDefault = "`[\"health\"]`")
    final ListProperty<CounterReader> counters = Property.limitedList("counters", 12);

    void check(Field hud, Consumer<Field> asset) {
        for (Field counter : counters.in(hud).items(counters.limit, counters.name)) {
            new CounterReader().check(counter, asset);
        }
        hud.warnUnknown();
    }
}
