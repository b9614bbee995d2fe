package orbfall.e2e;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A program that does each thing that a compiler plugin rewrites. {@link CompilerPluginsIT} runs it. */
public final class PluginSample {
    interface Shape {
        int sides();

        default String name() {
            return sides() + "-gon";
        }
    }

    abstract static class Polygon implements Shape {
        static final List<String> MADE = new ArrayList<>();

        Polygon() {
            MADE.add(name());
        }
    }

    static final class Triangle extends Polygon {
        @Override
        public int sides() {
            return 3;
        }
    }

    static final class Square extends Polygon {
        @Override
        public int sides() {
            return 4;
        }

        @Override
        public String name() {
            return "square";
        }
    }

    /** Its constants need another enum's while they are made. */
    enum Card {
        ACE(Suit.SPADES),
        QUEEN(Suit.HEARTS),
        KING(Suit.CLUBS);

        final String title;

        Card(Suit suit) {
            title = name() + " of " + suit.name();
        }
    }

    enum Suit {
        HEARTS,
        SPADES,
        CLUBS
    }

    /** It reaches an enum's constants only by reflection. */
    static final class Ranks {
        static final Object[] SUITS = Suit.class.getEnumConstants();
    }

    /** It and the egg each need the other while they are initialised, so the result depends on which is used first. */
    static final class Hen {
        static final int AGE = Egg.AGE + 1;
    }

    static final class Egg {
        static final int AGE = Hen.AGE + 10;
    }

    record Plain(int value) {}

    record Written(int value) {
        @Override
        public String toString() {
            return "written " + value;
        }
    }

    private PluginSample() {}

    @OnDemand
    static final class Extra {
        private final String owner;

        Extra(String owner) {
            this.owner = owner;
        }

        String describe(Shape shape) {
            return politely(titled(owner) + " has asked for a " + shape.name() + " in " + Suit.HEARTS.name());
        }
    }

    @OnDemand(Part.REST)
    static String titled(String name) {
        return "Dame " + name;
    }

    @OnDemand(Part.GAMES)
    static String politely(String request) {
        return titled(request) + ", please";
    }

    /** It goes through every part, and each calls one before it or after. */
    static String extraFor(String name) {
        return new Extra(titled(name)).describe(() -> 7);
    }

    public static void main(String[] args) {
        if (args.length > 0) {
            System.out.println(extraFor(args[0]));
            return;
        }
        System.out.println(String.join("\n", results()));
        try {
            System.out.println(new Plain(1).equals(new Plain(1)));
        } catch (AssertionError e) {
            System.out.println(e.getMessage());
        }
    }

    /** The same on the JVM as in a browser. */
    static List<String> results() {
        List<String> results = new ArrayList<>();
        classes(results);
        enums(results);
        arithmetic(results);
        arrays(results);
        return results;
    }

    private static void arrays(List<String> results) {
        int[] longer = Arrays.copyOf(new int[] {1, 2}, 3);
        double[] shorter = Arrays.copyOf(new double[] {4, 5, 6}, 2);
        results.add(longer[1] + " " + longer[2] + " " + (int) shorter[1] + " " + shorter.length);
    }

    private static void classes(List<String> results) {
        Shape lambda = () -> 5;
        Supplier<Object> square = Square::new;
        Object[] things = {new Triangle(), square.get(), lambda, new Written(7), "text", new int[] {1}, Suit.HEARTS};
        for (Object thing : things) {
            results.add(thing instanceof Shape shape ? shape.name() : "no shape");
            results.add(Polygon.class.isInstance(thing) + " " + (thing instanceof Comparable<?>));
            results.add(things[0].equals(thing) + " " + thing.getClass().isArray());
        }
        List<Polygon> many =
                List.of(new Triangle(), new Triangle(), new Triangle(), new Triangle(), new Triangle(), new Square());
        results.add(many.get(0).equals(many.get(1)) + " " + String.join(",", Polygon.MADE));
        results.add(things[3].toString() + " "
                + things[0].getClass().getSuperclass().getName());
    }

    private static void enums(List<String> results) {
        Map<Card, String> titles = new EnumMap<>(Card.class);
        for (Card card : Card.values()) {
            titles.put(card, card.title);
            // The cases are not in the constants' order.
            results.add(
                    switch (card) {
                        case QUEEN -> "twelve";
                        case KING -> "thirteen";
                        case ACE -> "one";
                    });
        }
        results.addAll(titles.values());
        results.add((Ranks.SUITS[0] == Suit.HEARTS) + " " + Egg.AGE + " " + Hen.AGE);
        results.add(Suit.valueOf("SPADES").name() + " " + Suit.class.getEnumConstants().length);
    }

    private static void arithmetic(List<String> results) {
        for (double x : new double[] {-2.5, -0.25, -0.0, 0, 2, 1e300, Double.NEGATIVE_INFINITY}) {
            for (double y : new double[] {Math.abs(x), Math.floor(x), Math.ceil(x), Math.sqrt(Math.abs(x))}) {
                results.add(Long.toHexString(Double.doubleToLongBits(y)));
            }
        }
        Vector3f point = new Matrix4f().translate(1, 2, 3).rotateY(0.5f).transformPosition(new Vector3f(4, 5, 6));
        results.add(Math.round(point.x * 1000) + " " + Math.round(point.length() * 1000));
    }
}
