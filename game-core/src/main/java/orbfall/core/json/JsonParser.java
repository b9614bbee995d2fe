package orbfall.core.json;

/** Parses JSON as people write it: a byte-order mark, comments and trailing commas are all read. */
public final class JsonParser {
    /** More than fit in a file of the usual size. A larger file of nothing but values would exhaust the memory. */
    private static final int MOST_VALUES = 3_000_000;

    private final JsonScanner scanner;
    private final Limits limits;
    private final Problems problems;
    private int values;

    private JsonParser(String source, Limits limits, Problems problems) {
        this.limits = limits;
        this.scanner = new JsonScanner(source, problems);
        this.problems = problems;
    }

    /** Returns the file's root, ready to be read field by field, or throws if the file is not JSON. */
    public static Field parse(String source, Problems problems) {
        return parse(source, Limits.USUAL, problems);
    }

    /** The same, for a kind of file with limits of its own. */
    public static Field parse(String source, Limits limits, Problems problems) {
        limits.checkSize(source.length(), problems);
        JsonParser parser = new JsonParser(source, limits, problems);
        if (parser.scanner.atEnd()) {
            throw problems.fatal(0, "", "the file is empty");
        }
        Json root = parser.value(1);
        if (!parser.scanner.atEnd()) {
            throw parser.scanner.unexpected("the end of the file");
        }
        return Field.root(root, problems);
    }

    private Json value(int depth) {
        char first = scanner.peek();
        int line = scanner.line();
        if ((first == '{' || first == '[') && depth > limits.nesting()) {
            throw scanner.error(limits.tooDeep());
        }
        if (++values > MOST_VALUES) {
            throw scanner.error("the file has more values than the limit of " + MOST_VALUES);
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
        if (JsonScanner.isDigit(first) || first == '-' || first == '+' || first == '.') {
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
        int endOfValue = scanner.line();
        if (!scanner.take(',') && scanner.peek() != closer) {
            if (scanner.line() > endOfValue && "\"{[".indexOf(scanner.peek()) >= 0) {
                throw scanner.errorOn(endOfValue, "expected a comma or '" + closer + "' at the end of this line");
            }
            throw scanner.unexpected("a comma or '" + closer + "'");
        }
    }
}
