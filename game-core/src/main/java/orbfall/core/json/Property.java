package orbfall.core.json;

import java.util.List;

/**
 * The definition of a field in a file: its name, type, default and range. Each is a constant with a {@link Description},
 * beside the code that reads it. The schema, the TypeScript types and the docs' tables are generated from these.
 *
 * @param <T> what it is read as. A class with properties of its own stands for an object that has them
 */
public class Property<T> {
    private static final int MOST = (int) Field.FARTHEST;

    public final String name;
    private boolean required;

    Property(String name) {
        this.name = name;
    }

    /** For a value that its owner reads by itself, such as an object. */
    public static <T> Property<T> of(String name) {
        return new Property<>(name);
    }

    /** Makes it an error to leave a property out. Its default is then only a stand-in, for reading on after that. */
    public static <P extends Property<?>> P required(P property) {
        ((Property<?>) property).required = true;
        return property;
    }

    public static FlagProperty flag(String name, boolean fallback) {
        return new FlagProperty(name, fallback);
    }

    public static NumberProperty number(String name, double fallback, double least, double most) {
        return new NumberProperty(name, fallback, least, most);
    }

    /** A default that is out of range stands for none, as -1 does for no orb. */
    public static IntegerProperty integer(String name, int fallback, int least, int most) {
        return new IntegerProperty(name, fallback, least, most);
    }

    /** A whole number from 0 up. */
    public static IntegerProperty count(String name, int fallback) {
        return integer(name, fallback, 0, MOST);
    }

    /** A whole number from 1 up. */
    public static IntegerProperty positive(String name, int fallback) {
        return integer(name, fallback, 1, MOST);
    }

    public static TextProperty text(String name, String fallback) {
        return new TextProperty(name, fallback, null);
    }

    /** Text that a player reads, and that a language file therefore translates. It is empty by default. */
    public static TextProperty shown(String name) {
        return shown(name, "");
    }

    public static TextProperty shown(String name, String fallback) {
        return new TextProperty(name, fallback, TextUse.SHOWN);
    }

    /** Text that is empty by default, and is {@linkplain Field#track tracked} with what it is used for. */
    public static TextProperty tracked(String name, Enum<?> use) {
        return new TextProperty(name, "", use);
    }

    public static <E extends Enum<E>> ChoiceProperty<E> choice(String name, E[] choices, E fallback) {
        return new ChoiceProperty<>(name, choices, fallback);
    }

    /** {@code [x, y, z]}, all 0 by default. */
    public static VectorProperty point(String name) {
        return velocity(name, Double.POSITIVE_INFINITY);
    }

    /** The same, with a limit on its length. */
    public static VectorProperty velocity(String name, double fastest) {
        return new VectorProperty(name, 0, -Field.FARTHEST, Field.FARTHEST, fastest);
    }

    /** Three sides, each with the same default and range. */
    public static VectorProperty size(String name, double fallback, double least, double most) {
        return new VectorProperty(name, fallback, least, most, Double.POSITIVE_INFINITY);
    }

    public static <E> ListProperty<E> list(String name) {
        return list(name, List.of());
    }

    public static <E> ListProperty<E> list(String name, List<E> fallback) {
        return new ListProperty<>(name, fallback, ListProperty.NO_LIMIT);
    }

    /** A list that ends the reading at once if it is too long. */
    public static <E> ListProperty<E> limitedList(String name, int limit) {
        return new ListProperty<>(name, List.of(), limit);
    }

    public boolean isRequired() {
        return required;
    }

    /** Its place in an object. Each call records the error, if it is required and left out. */
    public Field in(Field owner) {
        return required ? owner.require(name) : owner.get(name);
    }

    public boolean isIn(Field owner) {
        return owner.get(name).isPresent();
    }
}
