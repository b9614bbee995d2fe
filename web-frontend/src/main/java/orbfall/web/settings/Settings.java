package orbfall.web.settings;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.save.Save;
import orbfall.core.save.SaveStore;

/** The player's choices. Each is saved as it is made, and by itself, so that two tabs do not undo each other's. */
public final class Settings {
    private final SaveStore store;
    private final Map<Option, Integer> values = new LinkedHashMap<>();
    private final Map<Option, Integer> suggested = new LinkedHashMap<>();
    private Json stored = Json.object();
    private int revision;

    public Settings(SaveStore store) {
        this.store = store;
        reload();
    }

    /** Sets what an option is until the player chooses, as the system or the host page would have it. */
    public void suggest(Option option, int value) {
        suggested.put(option, value);
        readOptions();
    }

    public int get(Option option) {
        return values.getOrDefault(option, option.usual);
    }

    public boolean isOn(Option option) {
        return get(option) == 1;
    }

    /** An option that is a percentage, as a share of 1. */
    public float share(Option option) {
        return get(option) / 100f;
    }

    public void set(Option option, int value) {
        put(Words.of(option), Json.of(value));
    }

    /** A setting that is not an {@link Option}, such as bindings; a JSON null if there is none. */
    public Json get(String name) {
        return stored.member(name);
    }

    public void put(String name, Json value) {
        adopt(store.update(save -> save.settings.put(name, value)));
    }

    /** Call when another writer may have changed the save. */
    public void reload() {
        adopt(store.read());
    }

    /** Goes up with every change, so that what depends on a setting can tell when to look again. */
    public int revision() {
        return revision;
    }

    private void adopt(Save save) {
        stored = Json.object();
        save.settings.forEach(stored::put);
        readOptions();
    }

    private void readOptions() {
        for (Option option : Option.values()) {
            int usual = suggested.getOrDefault(option, option.usual);
            values.put(option, (int) stored.number(Words.of(option), usual, option.least, option.most));
        }
        revision++;
    }
}
