package orbfall.core.level;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Limits;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.LuaScript;

/** Reads the paths in a maker's game: as people type them, and never to outside the game's folder. */
@OnDemand(Part.GAMES)
public final class CheckedPaths extends GamePaths {
    private static final String DATA_URL = "data:";
    private static final int LONGEST_PATH = 255;

    /** By path. Any number of rooms may name one file, and each is read again whenever it is entered. */
    final Map<String, LuaScript> compiledScripts = new LinkedHashMap<>();

    CheckedPaths(GameFiles files) {
        super(files);
    }

    @Override
    public String file(Field field) {
        String path = path(field, /* isAsset= */ false);
        if (path.isEmpty()) {
            return "";
        }
        int size = files.size(path);
        if (size == GameFiles.MISSING) {
            field.error(describeMissing(path, files));
            return "";
        } else if (size > Limits.USUAL.size()) {
            field.error(Words.quote(path) + " is larger than the limit of " + Limits.USUAL.megabytes() + " MB");
            return "";
        }
        return path;
    }

    @Override
    public String asset(Field field) {
        String text = field.json().text;
        return text.startsWith(DATA_URL) ? text : path(field, /* isAsset= */ true);
    }

    /** Says that a file is not there, and which one may have been meant. */
    public static String describeMissing(String path, GameFiles files) {
        String message = "there is no file " + Words.quote(path) + ".";
        List<String> paths = files.paths();
        for (String other : paths) {
            if (other.length() == path.length() && Words.lower(other).equals(Words.lower(path))) {
                return message + " There is " + Words.quote(other) + ", but on a web host capitals count.";
            }
        }
        return message + Words.suggest(path, paths);
    }

    private static String path(Field field, boolean isAsset) {
        String written = field.text("");
        if (!field.is(Json.Type.TEXT)) {
            return "";
        }
        String path = written.length() > LONGEST_PATH ? "" : normalise(written);
        if (path.isEmpty()) {
            field.error(
                    written.length() > LONGEST_PATH
                            ? "a path is longer than the limit of " + LONGEST_PATH + " characters"
                            : Words.quote(written) + " is not the path of a file inside the game's folder");
            return "";
        }
        field.track(new NamedFile(path, isAsset));
        return path;
    }

    /** With {@code /} between names, and no {@code .} or {@code ..}. Empty if it is a URL, absolute, or leads out. */
    public static String normalise(String written) {
        if (written.startsWith("/") || written.startsWith("\\")) {
            return "";
        }
        for (int i = 0; i < written.length(); i++) {
            if (written.charAt(i) == ':' || written.charAt(i) < ' ') {
                return "";
            }
        }
        List<String> names = new ArrayList<>();
        for (String name : Words.split(written, "/\\")) {
            if (name.equals("..") && names.isEmpty()) {
                return "";
            } else if (name.equals("..")) {
                names.remove(names.size() - 1);
            } else if (!name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }
}
