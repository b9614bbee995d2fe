package orbfall.core.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** Damages a JSON file. Most changes keep its shape, so that they get past the parser and into the rules. */
final class Mutator {
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-1",
            "0.5",
            "-0.0",
            "0.05",
            "16",
            "50",
            "64",
            "100",
            "600",
            "1e-9",
            "1e-320",
            "1000000",
            "-1000000",
            "2147483647",
            "-2147483648",
            "4294967296",
            "1e400",
            "-1e400");
    private static final List<String> OTHER_TYPES =
            List.of("null", "true", "false", "[]", "{}", "[null]", "[[]]", "[{}]", "\"\"", "\"3\"", "3");
    private static final List<String> SPECIAL_NAMES =
            List.of("", "player", "wick", "speech", "@self", "@parent", "@target", "@ice", "#1", "\0", "\ud83d");
    private static final String STRAY_CHARACTERS = "\"\\{}[],:/*-+.e0\r\n\0\u00a0\u201c";

    /** A value that can be changed in place. {@code text} is a plain value's spelling, or a bracket. */
    private static final class Node {
        String name = "";
        String text = "";
        List<Node> children = new ArrayList<>();

        Node copy() {
            Node copy = new Node();
            copy.name = name;
            copy.text = text;
            children.forEach(child -> copy.children.add(child.copy()));
            return copy;
        }

        void become(Node other) {
            children = other.copy().children;
            text = other.text;
        }

        void become(String spelling) {
            children = new ArrayList<>();
            text = spelling;
        }

        boolean isObject() {
            return text.equals("{");
        }

        boolean isList() {
            return text.equals("[");
        }

        @Override
        public String toString() {
            List<String> parts = new ArrayList<>();
            children.forEach(child -> parts.add((isObject() ? quoted(child.name) + ":" : "") + child));
            return text + String.join(",", parts) + (isObject() ? "}\n" : isList() ? "]" : "");
        }
    }

    private final Node original;

    /** What mutations draw on: all the values of this file and of others. */
    private final List<Node> donors = new ArrayList<>();

    /** This file's own models and ids, which are how it comes to refer to itself. */
    private final List<String> ownNames = new ArrayList<>(SPECIAL_NAMES);

    Mutator(String file, List<String> others) {
        original = parse(file);
        for (Node node : within(original)) {
            donors.add(node);
            if (node.name.equals("models")) {
                node.children.forEach(model -> ownNames.addAll(List.of(model.name, model.name)));
            } else if (node.name.equals("id")) {
                ownNames.add(node.text.replace("\"", ""));
            }
        }
        others.forEach(other -> donors.addAll(within(parse(other))));
    }

    String mutate(Random random) {
        Node root = original.copy();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            change(pick(within(root), random), random);
        }
        String text = root.toString();
        int at = random.nextInt(text.length());
        return switch (random.nextInt(40)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + 1 + random.nextInt(20)));
            case 2 ->
                text.substring(0, at)
                        + STRAY_CHARACTERS.charAt(random.nextInt(STRAY_CHARACTERS.length()))
                        + text.substring(at);
            default -> text;
        };
    }

    private void change(Node node, Random random) {
        switch (random.nextInt(20)) {
            case 0 -> node.become(pick(OTHER_TYPES, random));
            case 1 -> node.become(oversized(random));
            case 2 -> node.become(pick(donors, random));
            case 3, 4, 5, 6 -> node.become(pick(namesakes(node), random));
            default -> changeWithinType(node, random);
        }
    }

    private void changeWithinType(Node node, Random random) {
        if (node.isObject() || node.isList()) {
            changeChildren(node, random);
        } else if (node.text.startsWith("\"")) {
            node.become(
                    random.nextBoolean()
                            ? quoted(pick(ownNames, random))
                            : pick(namesakes(node), random).toString());
        } else if (node.text.equals("true") || node.text.equals("false")) {
            node.become(String.valueOf(node.text.equals("false")));
        } else {
            node.become(pick(NUMBERS, random));
        }
    }

    private void changeChildren(Node node, Random random) {
        int choice = random.nextInt(4);
        if (choice == 0 && !node.children.isEmpty()) {
            node.children.remove(random.nextInt(node.children.size()));
        } else if (choice == 1 && !node.children.isEmpty()) {
            node.children.add(pick(node.children, random).copy());
        } else {
            // An object takes any field. A list takes an item from one of its name, which is likely to fit.
            List<Node> offered = node.isObject() ? donors : pick(namesakes(node), random).children;
            if (!offered.isEmpty()) {
                node.children.add(pick(offered, random).copy());
            }
        }
    }

    private List<Node> namesakes(Node node) {
        List<Node> found = new ArrayList<>(List.of(node));
        donors.stream().filter(donor -> donor.name.equals(node.name)).forEach(found::add);
        return found;
    }

    private static String oversized(Random random) {
        int depth = 55 + random.nextInt(15);
        return switch (random.nextInt(5)) {
            case 0 -> "[".repeat(depth) + "]".repeat(depth);
            case 1 -> "{\"a\":".repeat(depth) + "1" + "}".repeat(depth);
            case 2 -> quoted("2".repeat(random.nextBoolean() ? 512 : 20_000));
            case 3 -> "[" + "0,".repeat(20_001) + "]";
            default -> "9".repeat(500);
        };
    }

    private static Node parse(String file) {
        return nodeOf(JsonParser.parse(file, new Problems("seed")).json(), "");
    }

    /** A list's items go by its name, with a mark. */
    private static Node nodeOf(Json json, String name) {
        Node node = new Node();
        node.name = name;
        node.text = json.type == Json.Type.OBJECT ? "{" : json.type == Json.Type.LIST ? "[" : json.toString();
        json.items().forEach(item -> node.children.add(nodeOf(item, name + "[]")));
        json.toMap().keySet().forEach(member -> node.children.add(nodeOf(json.member(member), member)));
        return node;
    }

    private static List<Node> within(Node root) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int i = 0; i < nodes.size(); i++) {
            nodes.addAll(nodes.get(i).children);
        }
        return nodes;
    }

    private static String quoted(String text) {
        return Json.of(text).toString();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
