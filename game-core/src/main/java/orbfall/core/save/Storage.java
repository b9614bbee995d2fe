package orbfall.core.save;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Somewhere to keep text by name, such as a browser's storage. */
public interface Storage {
    /** Null if there is nothing of that name, or the storage cannot be reached. */
    @Nullable
    String read(String name);

    /** Says whether it was kept. */
    boolean write(String name, String text);

    /** Says whether it is gone. */
    boolean remove(String name);

    /** One that lasts as long as the object does. */
    static Storage inMemory() {
        Map<String, String> texts = new LinkedHashMap<>();
        return new Storage() {
            @Override
            public @Nullable String read(String name) {
                return texts.get(name);
            }

            @Override
            public boolean write(String name, String text) {
                texts.put(name, text);
                return true;
            }

            @Override
            public boolean remove(String name) {
                texts.remove(name);
                return true;
            }
        };
    }
}
