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
final class Bindings {
    private final Settings settings;
    private final String name;
    private final String inherited;
    private final String numbered;
    private final Function<Control, String> usual;
    private final UnaryOperator<String> resolve;
    private final Map<Control, List<String>> sources = new LinkedHashMap<>();
    private int revision;

    /**
     * @param name the setting that holds them
     * @param inherited the setting that stands in until that one has been set
     * @param numbered what the names begin with of the sources that have numbers
     * @param resolve gives the source that a stored one stands for
     */
    Bindings(
            Settings settings,
            String name,
            String inherited,
            String numbered,
            Function<Control, String> usual,
            UnaryOperator<String> resolve) {
        this.settings = settings;
        this.name = name;
        this.inherited = inherited;
        this.numbered = numbered;
        this.usual = usual;
        this.resolve = resolve;
    }

    static Bindings ofKeys(Settings settings, String name, Function<Control, String> usual) {
        return new Bindings(settings, name, name, "Digit", usual, code -> code);
    }

    /** The first is the one that prompts show. */
    List<String> of(Control control) {
        if (revision != settings.revision()) {
            revision = settings.revision();
            Json own = settings.get(name);
            read(own.type == Json.Type.NULL ? settings.get(inherited) : own);
        }
        return requireNonNull(sources.get(control));
    }

    @Nullable
    Control controlOf(String source) {
        for (Control control : Control.ALL) {
            if (of(control).contains(source)) {
                return control;
            }
        }
        return null;
    }

    /** Puts a source in place of a control's first. A control that this leaves with none gets that one in exchange. */
    void rebind(Control control, String source) {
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

    void reset() {
        settings.put(name, Json.object());
    }

    /** The sources of each control that is offered. */
    Json toJson() {
        Json json = Json.object();
        for (Control control : Control.offered(settings)) {
            json.put(Words.of(control), Json.list(of(control), Json::of));
        }
        return json;
    }

    /** A control that is newer than the stored bindings takes no source from them. */
    private void read(Json stored) {
        List<String> taken = new ArrayList<>();
        for (Control control : Control.ALL) {
            List<String> chosen = new ArrayList<>();
            stored.member(Words.of(control)).items().forEach(source -> chosen.add(resolve.apply(source.text)));
            sources.put(control, chosen);
            taken.addAll(chosen);
        }
        for (Control control : Control.ALL) {
            List<String> chosen = requireNonNull(sources.get(control));
            if (chosen.isEmpty()) {
                addFree(Words.split(usual.apply(control), " "), chosen, taken);
            }
            for (int number = 1; chosen.isEmpty(); number++) {
                addFree(List.of(numbered + number), chosen, taken);
            }
        }
    }

    private static void addFree(List<String> candidates, List<String> chosen, List<String> taken) {
        for (String source : candidates) {
            if (!taken.contains(source)) {
                chosen.add(source);
                taken.add(source);
            }
        }
    }
}
