package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The examples in {@code docs/recipes.md}. */
final class Recipes {
    private static final Pattern BLOCK = Pattern.compile("```\\w+\n(.*?)```", Pattern.DOTALL);

    private Recipes() {}

    /** The one example that has a piece of text in it. */
    static String with(String text) throws IOException {
        List<String> found = BLOCK.matcher(Files.readString(Path.of("../docs/recipes.md")))
                .results()
                .map(block -> block.group(1))
                .filter(example -> example.contains(text))
                .toList();
        assertThat(found).as("examples with " + text).hasSize(1);
        return found.get(0);
    }
}
