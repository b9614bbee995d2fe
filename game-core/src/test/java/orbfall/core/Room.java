package orbfall.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import orbfall.core.level.Content;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.SessionFactory;

/** Describes a small level for a test, and starts the real game in it. JSON here may use single quotes. */
public final class Room {
    public static final Content CONTENT = BundledContent.read();
    public static final String FIRST = CONTENT.rooms.get(0);

    public static final List<String> REALMS = CONTENT.game.realms().names;
    public static final List<String> GIFTS = List.copyOf(CONTENT.catalog.names.story().giftNames);

    private final String[] terrain;
    private final List<String> fields = new ArrayList<>();
    private final List<String> models = new ArrayList<>();
    private final List<String> entities = new ArrayList<>();
    private final List<String> hazards = new ArrayList<>();
    private String start = "[1.5, 1, 1.5]";
    private int seed;

    private Room(String[] terrain) {
        this.terrain = terrain;
    }

    public static Room of(String... terrain) {
        return new Room(terrain);
    }

    /** The same row, three deep, so that the player at z = 1.5 runs along its middle. */
    public static Room strip(String row) {
        return of(row, row, row);
    }

    /** Level ground at height 1. */
    public static Room flat(int width, int depth) {
        return new Room(Collections.nCopies(depth, "2".repeat(width)).toArray(String[]::new));
    }

    public Room start(double x, double y, double z) {
        start = List.of(x, y, z).toString();
        return this;
    }

    public Room seed(int newSeed) {
        seed = newSeed;
        return this;
    }

    public Room with(String field) {
        fields.add(field);
        return this;
    }

    public Room model(String name, String definition) {
        models.add("'" + name + "': {" + definition + "}");
        return this;
    }

    public Room entity(String id, String model, double x, double y, double z, String... overrides) {
        String more = overrides.length == 0 ? "" : ", " + String.join(", ", overrides);
        entities.add("{'id': '" + id + "', 'model': '" + model + "', 'at': " + List.of(x, y, z) + more + "}");
        return this;
    }

    public Room hazard(String definition) {
        hazards.add("{" + definition + "}");
        return this;
    }

    /** Gives the player health enough to stand and watch. */
    public Room sturdy() {
        return model("wick", "'extends': 'wick', 'health': 999");
    }

    public Room withTools() {
        return with("'player': {'tools': ['icicle', 'shield', 'boomerang']}");
    }

    public Room withGift(String gift) {
        return with("'player': {'tools': ['icicle', 'shield', 'boomerang'], 'gifts': ['" + gift + "']}");
    }

    /** Adds a hole under the whole room. */
    public Room overPit() {
        return hazard("'id': 'pit', 'type': 'hole', 'min': [-40, -6, -40], 'max': [80, -2, 80]");
    }

    public String text() {
        List<String> all = new ArrayList<>(List.of(
                "'format': 'orbfall-level', 'version': 1",
                "'terrain': ['" + String.join("', '", terrain) + "']",
                "'start': " + start,
                "'models': {" + String.join(", ", models) + "}",
                "'entities': " + entities,
                "'hazards': " + hazards));
        all.addAll(fields);
        return ("{" + String.join(",\n", all) + "}").replace('\'', '"');
    }

    public Play playIn(String realm) {
        return new Play(SessionFactory.ofLevel(text(), "test", seed, realm, CONTENT, new HostScripts())
                .start());
    }

    public Play play() {
        return Play.of(text(), "test", seed);
    }
}
