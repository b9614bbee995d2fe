package orbfall.core.lua;

import java.util.List;
import orbfall.core.Play;

/** Plays {@link LuaSamples#levelRunning}. */
final class LuaPlay {
    private LuaPlay() {}

    /** The game after the script has run once. */
    static Play run(String source) {
        return Play.of(LuaSamples.levelRunning(source), "test", 1).idle(1);
    }

    static List<String> errors(Play play) {
        return play.events("error").stream()
                .map(event -> (String) event.get("message"))
                .toList();
    }
}
