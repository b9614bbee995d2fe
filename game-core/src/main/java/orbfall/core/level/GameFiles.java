package orbfall.core.level;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's files, wherever they lie. A path is from the folder of {@code game.json}, with {@code /} between names. */
public interface GameFiles {
    /** The file that describes the game. */
    String MANIFEST = "game.json";

    /** The {@link #size} of a file that is not there. */
    int MISSING = -1;

    /** In bytes, or {@link #MISSING}. Capitals count. */
    int size(String path);

    /** The text of a file that is there. Throws a {@code BadFileException} if it cannot be read as text. */
    String text(String path);

    /** The bytes of a file that is there. Null in a browser, where the page reads art and sound, and not Java. */
    default byte @Nullable [] bytes(String path) {
        return null;
    }

    /** All that there are, for suggesting the one that was meant. Empty where they cannot be listed. */
    default List<String> paths() {
        return List.of();
    }

    /** What messages call a file. */
    default String describe(String path) {
        return path;
    }

    /** Files that are in memory, by path. */
    static GameFiles of(Map<String, String> texts) {
        return new GameFiles() {
            @Override
            public int size(String path) {
                return texts.containsKey(path) ? text(path).length() : MISSING;
            }

            @Override
            public String text(String path) {
                return texts.getOrDefault(path, "");
            }

            @Override
            public List<String> paths() {
                return List.copyOf(texts.keySet());
            }
        };
    }
}
