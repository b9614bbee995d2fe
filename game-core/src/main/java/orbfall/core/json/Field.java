package orbfall.core.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A place in a file, which may be empty. Reading a wrong value records an error and returns the fallback, so that a
 * reader runs straight through and finds every error in one pass.
 */
public final class Field {
    /** Bounds every coordinate, so that no sum of them overflows an int. */
    public static final double FARTHEST = 1_000_000;

    private final @Nullable Json value;
    private final @Nullable Field parent;
    private final String step;
    private final Problems problems;

    /** The names that a reader has asked this object for. Any other is unknown. */
    private final List<String> asked = new ArrayList<>(0);

    private boolean hasWrongType;

    private Field(@Nullable Json value, @Nullable Field parent, String step, Problems problems) {
        this.value = value;
        this.parent = parent;
        this.step = step;
        this.problems = problems;
    }

    public static Field root(Json value, Problems problems) {
        return new Field(value, null, "", problems);
    }

    /** The same place with another value. What has been asked of this one counts as asked of that. */
    public Field replacedBy(Json other) {
        Field field = new Field(other, parent, step, problems);
        field.asked.addAll(asked);
        return field;
    }

    /** Where what is wrong with this file is collected. */
    public Problems problems() {
        return problems;
    }

    /** A null counts as left out. */
    public boolean isPresent() {
        return value != null && value.type != Json.Type.NULL;
    }

    public boolean is(Json.Type type) {
        return value != null && value.type == type;
    }

    /** For a field that takes false to mean none. */
    public boolean isFalse() {
        return is(Json.Type.FLAG) && !flag(false);
    }

    public Json json() {
        return value == null ? Json.nothing() : value;
    }

    /** The name that this member has in its object. */
    public String key() {
        return step;
    }

    /** Notes that a value was read from here, so that a check of the whole file can point at its line. */
    public <T> T track(T read) {
        if (value != null) {
            problems.tracked.add(new SourcedValue(read, this));
        }
        return read;
    }

    public Field get(String name) {
        asked.add(name);
        Json object = expect(Json.Type.OBJECT);
        return new Field(object == null ? null : object.members.get(name), this, name, problems);
    }

    /** As {@link #get}, but it is an error if the field is left out. */
    public Field require(String name) {
        Field field = get(name);
        if (!field.isPresent() && !hasWrongType) {
            error("the field " + Words.quote(name) + " is required");
        }
        return field;
    }

    /** The members of an object whose names the author chooses. */
    public Map<String, Field> members() {
        Map<String, Field> members = new LinkedHashMap<>();
        Json object = expect(Json.Type.OBJECT);
        if (object != null) {
            object.members.forEach((name, member) -> members.put(name, new Field(member, this, name, problems)));
        }
        return members;
    }

    public List<Field> items() {
        List<Field> items = new ArrayList<>();
        Json list = expect(Json.Type.LIST);
        if (list != null) {
            for (Json item : list.items) {
                items.add(new Field(item, this, "[" + items.size() + "]", problems));
            }
        }
        return items;
    }

    /** As {@link #items}, but a list longer than the limit ends the reading at once. */
    public List<Field> items(int limit, String what) {
        checkLength(limit, what);
        return items();
    }

    void checkLength(int limit, String what) {
        if (value != null && value.items.size() > limit) {
            throw fatal(value.items.size() + " " + what + " are more than the limit of " + limit);
        }
    }

    public <T> List<T> list(Function<Field, T> read, List<T> fallback) {
        if (!isPresent()) {
            return fallback;
        }
        List<T> list = new ArrayList<>();
        for (Field item : items()) {
            list.add(read.apply(item));
        }
        return list;
    }

    public String text(String fallback) {
        Json text = expect(Json.Type.TEXT);
        return text == null ? fallback : text.text;
    }

    /** A list of texts, or one by itself. */
    public List<String> texts(List<String> fallback) {
        return is(Json.Type.TEXT) ? List.of(text("")) : list(item -> item.text(""), fallback);
    }

    public boolean flag(boolean fallback) {
        Json flag = expect(Json.Type.FLAG);
        return flag == null ? fallback : flag.text.equals("true");
    }

    public double number(double fallback) {
        return number(fallback, -FARTHEST, FARTHEST);
    }

    public double number(double fallback, double least, double most) {
        Json spelling = expect(Json.Type.NUMBER);
        if (spelling == null) {
            return fallback;
        }
        double number = Decimals.parse(spelling.text);
        if (number < least) {
            error("must be at least " + Decimals.format(least));
        } else if (number > most) {
            error("must be at most " + Decimals.format(most));
        }
        return number < least || number > most ? fallback : number;
    }

    /** A whole number from 0 up. */
    public int count(int fallback) {
        return integer(fallback, 0, (int) FARTHEST);
    }

    public int integer(int fallback, int least, int most) {
        double number = number(fallback, least, most);
        if (number != Math.floor(number)) {
            error("must be a whole number");
            return fallback;
        }
        return (int) number;
    }

    public Vector3dc vector(Vector3dc fallback) {
        double[] xyz = numbers(3, "[x, y, z]");
        return xyz == null ? fallback : new Vector3d(xyz[0], xyz[1], xyz[2]);
    }

    /** A list of so many numbers, or null if it is left out or wrong. {@code form} shows the author what is wanted. */
    public double @Nullable [] numbers(int count, String form) {
        if (!isPresent()) {
            return null;
        }
        if (json().items.size() != count) {
            String found = is(Json.Type.LIST) ? String.valueOf(json().items.size()) : json().type.description;
            error("expected " + count + " numbers: " + form + ", but found " + found);
            return null;
        }
        List<Field> items = items();
        double[] numbers = new double[count];
        Arrays.setAll(numbers, i -> items.get(i).number(0));
        return numbers;
    }

    /** One of an enum's constants, in any letter case. */
    public <E extends Enum<E>> E choice(E[] choices, E fallback) {
        if (expect(Json.Type.TEXT) == null) {
            return fallback;
        }
        List<String> words = Words.ofAll(choices);
        int index = words.indexOf(Words.lower(text("")));
        if (index < 0) {
            error(Words.unknown("value", text(""), words));
        }
        return index < 0 ? fallback : choices[index];
    }

    /** Text that must be one of the given names. {@code what} says what they are names of. */
    public String name(String what, Collection<String> names, String fallback) {
        String name = text(fallback);
        if (is(Json.Type.TEXT) && !names.contains(name)) {
            error(Words.unknown(what, name, names));
            return fallback;
        }
        return name;
    }

    /** As {@link #name}, but in any letter case. */
    public String word(String what, Collection<String> names, String fallback) {
        String found = Words.find(json().text, names);
        return found != null && is(Json.Type.TEXT) ? found : name(what, names, fallback);
    }

    /** The names that have been asked for, in order. */
    public List<String> asked() {
        return asked;
    }

    /** Whether the object has members that nobody has asked for yet. */
    public boolean hasUnread() {
        return !asked.containsAll(json().members.keySet());
    }

    /** Ends the reading of an object: warns of each member that nobody asked for. */
    public void warnUnknown() {
        for (Map.Entry<String, Json> member : json().members.entrySet()) {
            if (!asked.contains(member.getKey()) && problems.takesWarnings()) {
                problems.warnOfUnknownField(member.getValue().line, path(), describeUnknown(member.getKey()));
            }
        }
    }

    public void error(String cause) {
        problems.error(line(), path(), cause);
    }

    /** As {@link #error}, once this file's problems have been taken into those of a whole game. */
    public void errorIn(Problems whole, String cause) {
        whole.in(problems.file).error(line(), path(), cause);
    }

    public void warn(String cause) {
        problems.warn(line(), path(), cause);
    }

    /** False once no more are listed, when one that is costly to word can be skipped. */
    public boolean takesWarnings() {
        return problems.takesWarnings();
    }

    /** Records an error after which reading cannot go on. */
    public BadFileException fatal(String cause) {
        return problems.fatal(line(), path(), cause);
    }

    private String describeUnknown(String name) {
        return "unknown field " + Words.quote(name) + "." + Words.suggest(name, asked);
    }

    private @Nullable Json expect(Json.Type type) {
        if (is(type)) {
            return value;
        }
        boolean isListItem = value != null && parent != null && parent.is(Json.Type.LIST);
        if ((isPresent() || isListItem) && !hasWrongType) {
            hasWrongType = true;
            error("expected " + type.description + ", but found " + json().type.description + adviceOnQuotes(type));
        }
        return null;
    }

    private String adviceOnQuotes(Json.Type wanted) {
        String given = json().text;
        if (wanted == Json.Type.TEXT && is(Json.Type.NUMBER)) {
            return ". Put it in quotes: " + Words.quote(given);
        }
        boolean isQuotedNumber = wanted == Json.Type.NUMBER
                && !given.isEmpty()
                && Words.split(given, "0123456789+-. ").isEmpty();
        boolean isQuotedFlag = wanted == Json.Type.FLAG && (given.equals("true") || given.equals("false"));
        return is(Json.Type.TEXT) && (isQuotedNumber || isQuotedFlag)
                ? ". Write " + Words.quote(given) + " without the quotes."
                : "";
    }

    private int line() {
        if (value != null) {
            return value.line;
        }
        return parent == null ? 0 : parent.line();
    }

    private String path() {
        String above = parent == null ? "" : parent.path();
        return above.isEmpty() || step.startsWith("[") ? above + step : above + "." + step;
    }
}
