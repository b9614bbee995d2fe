package orbfall.core.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/** The fuzzer's numbered cases. The browser tests play them too, so paths here hold from any module's folder. */
public final class FuzzCases {
    private FuzzCases() {}

    /** Gives the damaged copies of one of the sample files, by their number. */
    public static IntFunction<String> of(String name) throws IOException {
        Mutator mutator = mutatorOf(name);
        return number -> mutator.mutate(randomFor(number));
    }

    /** Neighbouring seeds begin alike, unless they are spread. */
    static Random randomFor(int number) {
        return new Random(number * 0x9E3779B97F4A7C15L);
    }

    static Mutator mutatorOf(String name) throws IOException {
        List<String> others = new ArrayList<>();
        if (name.startsWith("level")) {
            others.addAll(List.of(seed("level-scripts"), seed("level-land"), seed("level-boss")));
            for (String models : List.of("enemies", "items", "fixtures", "effects")) {
                others.add(Files.readString(Path.of("../static/content/models", models + ".json")));
            }
        }
        return new Mutator(seed(name), others);
    }

    static String seed(String name) throws IOException {
        return Files.readString(Path.of("../game-core/src/test/resources/fuzz", name + ".json"));
    }
}
