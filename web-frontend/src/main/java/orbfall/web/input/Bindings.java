package orbfall.web.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Which keys, or which of a pad's buttons, work each control. No source works two, and no control is left with none. */
public final class Bindings {
    private final Settings settings;
    private final String name;
    private final Function<Control, String> usual;
    private final UnaryOperator<String> resolve;
    private final Map<Control, List<String>> sources = new LinkedHashMap<>();
    private int revision;

    /** {@code name} is the setting that holds them, and {@code resolve} gives the source that a stored one stands for. */
    Bindings(Settings settings, String name, Function<Control, String> usual, UnaryOperator<String> resolve) {
        this.settings = settings;
        this.name = name;
        this.usual = usual;
        this.resolve = resolve;
    }

    /** The first is the one that prompts show. */
    public List<String> of(Control control) {
        if (revision != settings.revision()) {
            revision = settings.revision();
            read(settings.get(name));
        }
        return requireNonNull(sources.get(control));
    }

    public @Nullable Control controlOf(String source) {
        for (Control control : Control.ALL) {
            if (of(control).contains(source)) {
                return control;
            }
        }
        return null;
    }

    /** Puts a source in place of a control's first. A control that this leaves with none gets that one in exchange. */
    public void rebind(Control control, String source) {
        String replaced = of(control).get(0);
        Json all = Json.object();
        for (Control other : Control.ALL) {
            List<String> kept = new ArrayList<>(of(other));
            boolean hadIt = kept.remove(source);
            if (other == control) {
                if (!hadIt) {
                    kept.remove(0);
                }
                kept.add(0, source);
            } else if (kept.isEmpty()) {
                kept.add(replaced);
            }
            all.put(Words.of(other), Json.list(kept, Json::of));
        }
        settings.put(name, all);
    }

    public void reset() {
        settings.put(name, Json.object());
    }

    private void read(Json stored) {
        for (Control control : Control.ALL) {
            List<String> chosen = new ArrayList<>();
            stored.member(Words.of(control)).items().forEach(source -> chosen.add(resolve.apply(source.text)));
            sources.put(control, chosen.isEmpty() ? Words.split(usual.apply(control), " ") : chosen);
        }
    }
}
