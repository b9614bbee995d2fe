package orbfall.core.json;

/** Parses JSON as people write it: a byte-order mark, comments and trailing commas are all read. */
public final class JsonParser {
    /** In bytes, or in characters for what arrives as text. */
    public static final int MOST_FILE_SIZE = 4 * 1024 * 1024;

    /** WebAssembly cannot catch a stack overflow, so depth is checked on the way down. */
    private static final int MOST_NESTING = 64;

    private final JsonScanner scanner;
    private final Problems problems;

    private JsonParser(String source, Problems problems) {
        this.scanner = new JsonScanner(source, problems);
        this.problems = problems;
    }

    /** Returns the file's root, ready to be read field by field, or throws if the file is not JSON. */
    public static Field parse(String source, Problems problems) {
        checkSize(source.length(), problems);
        JsonParser parser = new JsonParser(source, problems);
        Json root = parser.value(1);
        if (!parser.scanner.atEnd()) {
            throw parser.scanner.unexpected("the end of the file");
        }
        return Field.root(root, problems);
    }

    public static void checkSize(long size, Problems problems) {
        if (size > MOST_FILE_SIZE) {
            throw problems.fatal(0, "", "the file is larger than the limit of 4 MB");
        }
    }

    private Json value(int depth) {
        char first = scanner.peek();
        int line = scanner.line();
        if ((first == '{' || first == '[') && depth > MOST_NESTING) {
            throw scanner.error("values are nested deeper than the limit of " + MOST_NESTING);
        }
        Json value = switch (first) {
            case '{' -> object(depth);
            case '[' -> list(depth);
            case '"' -> Json.of(scanner.text());
            default -> literal(first);
        };
        value.line = line;
        return value;
    }

    private Json literal(char first) {
        if (first == '-' || (first >= '0' && first <= '9')) {
            return new Json(Json.Type.NUMBER, scanner.number());
        } else if (scanner.take("true")) {
            return Json.of(true);
        } else if (scanner.take("false")) {
            return Json.of(false);
        } else if (scanner.take("null")) {
            return Json.nothing();
        }
        throw scanner.unexpected("a value");
    }

    private Json object(int depth) {
        Json object = Json.object();
        scanner.take('{');
        while (!scanner.take('}')) {
            if (scanner.peek() != '"') {
                throw scanner.unexpected("a field's name in double quotes");
            }
            String name = scanner.text();
            if (!scanner.take(':')) {
                throw scanner.unexpected("a colon after " + Words.quote(name));
            }
            if (object.members.containsKey(name)) {
                problems.warn(scanner.line(), "", Words.quote(name) + " is given twice; the last one counts");
            }
            object.put(name, value(depth + 1));
            separator('}');
        }
        return object;
    }

    private Json list(int depth) {
        Json list = Json.list();
        scanner.take('[');
        while (!scanner.take(']')) {
            list.add(value(depth + 1));
            separator(']');
        }
        return list;
    }

    private void separator(char closer) {
        if (!scanner.take(',') && scanner.peek() != closer) {
            throw scanner.unexpected("a comma or '" + closer + "'");
        }
    }
}
