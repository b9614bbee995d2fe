package orbfall.core.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import orbfall.core.math.Scalars;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that remembers the line it was read from. The JSON libraries that compile to WebAssembly keep no line
 * for a value, refuse comments, and bring in the platform's number conversions, which the rules cannot trust.
 */
public final class Json {
    /** The six kinds of value, each with the way an error message names it. */
    public enum Type {
        OBJECT("an object"),
        LIST("a list"),
        TEXT("text"),
        NUMBER("a number"),
        FLAG("true or false"),
        NULL("null");

        final String description;

        Type(String description) {
            this.description = description;
        }
    }

    public final Type type;

    /** From 1; 0 for a value that was not read from a file. */
    int line;

    /** The content of text, and the spelling of a number, a flag or null. */
    public final String text;

    final Map<String, Json> members;
    final List<Json> items;

    Json(Type type, String text) {
        this.type = type;
        this.text = text;
        members = type == Type.OBJECT ? new LinkedHashMap<>() : Collections.emptyMap();
        items = type == Type.LIST ? new ArrayList<>() : Collections.emptyList();
    }

    public static Json object() {
        return new Json(Type.OBJECT, "");
    }

    public static Json list() {
        return new Json(Type.LIST, "");
    }

    public static <T> Json list(Iterable<T> values, Function<T, Json> convert) {
        Json list = list();
        for (T value : values) {
            list.add(convert.apply(value));
        }
        return list;
    }

    public static Json of(@Nullable String text) {
        return text == null ? new Json(Type.NULL, "null") : new Json(Type.TEXT, text);
    }

    /** Keeps six decimal places. What is no number becomes null, as in JavaScript. */
    public static Json of(double number) {
        return !Double.isFinite(number) ? nothing() : new Json(Type.NUMBER, Decimals.format(number));
    }

    public static Json of(boolean flag) {
        return new Json(Type.FLAG, flag ? "true" : "false");
    }

    public static Json of(Vector3dc point) {
        return list().add(of(point.x())).add(of(point.y())).add(of(point.z()));
    }

    public static Json nothing() {
        return of((String) null);
    }

    /** An object's member; a JSON null if there is none. */
    public Json member(String name) {
        return members.getOrDefault(name, nothing());
    }

    /** An object's member as a number, held within bounds. */
    public double number(String name, double fallback, double least, double most) {
        Json member = members.get(name);
        return member == null || member.type != Type.NUMBER
                ? fallback
                : Scalars.clamp(Decimals.parse(member.text), least, most);
    }

    /** A list's items; none for any other value. */
    public List<Json> items() {
        return Collections.unmodifiableList(items);
    }

    /** For a value that stands in for one that was read, so that messages still point there. */
    public Json onLineOf(Json read) {
        line = read.line;
        return this;
    }

    public Json add(Json item) {
        items.add(item);
        return this;
    }

    public Json put(String name, Json value) {
        members.put(name, value);
        return this;
    }

    public Json put(String name, @Nullable String value) {
        return put(name, of(value));
    }

    public Json put(String name, double value) {
        return put(name, of(value));
    }

    public Json put(String name, boolean value) {
        return put(name, of(value));
    }

    /** Puts the constant's word, as files spell it. */
    public Json putWord(String name, @Nullable Enum<?> value) {
        return put(name, value == null ? null : Words.of(value));
    }

    /** This object as a map of maps, lists, strings, booleans, nulls and numbers. */
    public Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        members.forEach((name, value) -> map.put(name, value.toJava()));
        return map;
    }

    private @Nullable Object toJava() {
        return switch (type) {
            case OBJECT -> toMap();
            case LIST -> {
                List<@Nullable Object> list = new ArrayList<>();
                items.forEach(item -> list.add(item.toJava()));
                yield list;
            }
            case TEXT -> text;
            case NUMBER -> Decimals.parse(text);
            case FLAG -> text.equals("true");
            case NULL -> null;
        };
    }

    /** The value as JSON on one line. */
    @Override
    public String toString() {
        return JsonWriter.write(this);
    }
}
