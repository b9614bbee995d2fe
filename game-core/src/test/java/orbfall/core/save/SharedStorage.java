package orbfall.core.save;

import java.util.LinkedHashMap;
import java.util.Map;

/** One browser's storage, which all of a test's tabs share. */
final class SharedStorage {
    static final String KEY = "orbfall";

    final Map<String, String> texts = new LinkedHashMap<>();
    boolean isFull;
    private int idsMade;

    String newRunId() {
        return "run" + ++idsMade;
    }

    void rollBackTo(Map<String, String> before) {
        texts.clear();
        texts.putAll(before);
    }
}
