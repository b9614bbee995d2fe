package orbfall.core.level;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.Catalog;
import orbfall.core.model.LuaEngine;
import orbfall.core.model.LuaScript;
import org.jspecify.annotations.Nullable;

/** Reads and compiles the {@code lua} of a game or a level. */
@OnDemand(Part.LUA)
final class LuaReader {
    private static final int MOST_SCRIPTS = 1000;

    /** In characters. */
    private static final int LONGEST_SOURCE = 200_000;

    private static final int LONGEST_NAME = 64;
    private static final String EXTENSION = ".lua";

    private final GamePaths paths;
    private final LuaEngine engine;

    private LuaReader(GamePaths paths, LuaEngine engine) {
        this.paths = paths;
        this.engine = engine;
    }

    /** The catalog with these scripts too. One that reuses a name replaces the old script. */
    @OnDemand(Part.LUA)
    static Catalog addTo(Catalog catalog, Field field, GamePaths paths, LuaEngine engine) {
        Map<String, Field> listed = field.members();
        if (listed.size() > MOST_SCRIPTS) {
            throw field.fatal(listed.size() + " scripts are more than the limit of " + MOST_SCRIPTS);
        }
        LuaReader reader = new LuaReader(paths, engine);
        Map<String, LuaScript> scripts = new LinkedHashMap<>(catalog.scripts());
        for (Field entry : listed.values()) {
            LuaScript script = reader.read(entry);
            if (script != null) {
                scripts.put(script.name(), entry.track(script));
            }
        }
        return catalog.withScripts(scripts);
    }

    private @Nullable LuaScript read(Field entry) {
        if (BuiltInFunction.named(entry.key()) != null) {
            entry.error(Words.quote(entry.key()) + " is a built-in function. Give the script another name");
        } else if (entry.key().length() > LONGEST_NAME) {
            entry.error("a script's name is longer than the limit of " + LONGEST_NAME + " characters");
        } else if (!entry.is(Json.Type.TEXT) && !entry.is(Json.Type.LIST)) {
            entry.error("a script is text, a list of lines, or the path of a " + EXTENSION + " file");
        } else {
            return isPath(entry.json().text) ? readFile(entry) : readInPlace(entry);
        }
        return null;
    }

    /** A statement can end so too, as {@code x = t.lua} does, but only after one of these signs. */
    private static boolean isPath(String text) {
        return Words.lower(text).endsWith(EXTENSION)
                && !text.contains("=")
                && !text.contains("\n")
                && !text.startsWith("--");
    }

    private LuaScript readInPlace(Field entry) {
        LuaScript script = compile(entry, "", String.join("\n", entry.texts(List.of())));
        String error = script.program().syntaxError();
        if (!error.isEmpty()) {
            int line = lineOf(error);
            List<Field> lines = entry.is(Json.Type.LIST) ? entry.items() : List.of();
            Field place = line <= lines.size() ? lines.get(line - 1) : entry;
            place.error("line " + line + " of the script: " + causeOf(error));
        }
        return script;
    }

    private @Nullable LuaScript readFile(Field entry) {
        if (!(paths instanceof CheckedPaths game)) {
            entry.error("only a game has files. In a level by itself, write the script as text or a list of lines");
            return null;
        }
        String path = game.file(entry);
        if (path.isEmpty()) {
            return null;
        }
        LuaScript file = game.compiledScripts.computeIfAbsent(path, key -> compile(entry, path, game.files.text(path)));
        String error = file.program().syntaxError();
        if (!error.isEmpty()) {
            entry.problems().in(game.files.describe(path)).error(lineOf(error), "", causeOf(error));
        }
        return new LuaScript(entry.key(), path, file.source(), file.program());
    }

    private LuaScript compile(Field entry, String path, String source) {
        if (source.length() > LONGEST_SOURCE) {
            throw entry.fatal("the script is longer than the limit of " + LONGEST_SOURCE + " characters");
        }
        return new LuaScript(entry.key(), path, source, engine.compile(path.isEmpty() ? entry.key() : path, source));
    }

    private static int lineOf(String syntaxError) {
        return Integer.parseInt(syntaxError.substring(0, syntaxError.indexOf(':')));
    }

    private static String causeOf(String syntaxError) {
        return syntaxError.substring(syntaxError.indexOf(':') + 1).trim();
    }
}
