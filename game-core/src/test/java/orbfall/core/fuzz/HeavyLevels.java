package orbfall.core.fuzz;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.level.Level;

/** Levels that are within the limits, and each as costly in one way as those allow. The browser tests play them too. */
public final class HeavyLevels {
    /** {@code ticks} is enough to reach its worst. */
    public record Heavy(String name, int ticks, String text) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final int MOST = Level.MOST_ENTITIES;
    private static final String SPOT = "20, 1, 20";
    private static final String BLAST = "{'from': 0, 'to': 9, 'round': true, 'reach': 16, 'hitPause': 0}";

    private static final String LOOP = "{'repeat': 10000, 'do': [%s]}";
    private static final String HAZARD = "{'addHazard': {%s 'type': 'spikes', 'min': [30, 1, 30], 'max': [44, 2, 44]}}";

    private HeavyLevels() {}

    /** Things that bring more things, without end. */
    public static List<Heavy> runaways() {
        return List.of(
                one(
                        "kegs that hold kegs",
                        150,
                        "'extends': 'keg', 'contents': ['keg_blast', 'it', 'it'], 'fuse': 0,"
                                + " 'onInit': [{'if': {'flag': 'lit'}, 'else': [{'setFlag': 'lit'}, {'damage': 9}]}]"),
                one(
                        "a crate that refills itself",
                        12,
                        "'extends': 'crate', 'contents': ['it', 'it'], 'onInit': [{'damage': 99}]"),
                heavy(
                        "a pair that spawn each other",
                        4,
                        "'it': {'extends': 'crate', 'onInit': [{'spawn': 'twin'}]},"
                                + " 'twin': {'extends': 'crate', 'onInit': [{'spawn': 'it'}]}",
                        heap(1)),
                one("an enemy that spawns itself", 6, "'extends': 'sentry', 'sight': 99, 'onInit': [{'spawn': 'it'}]"),
                one(
                        "a death that brings the next",
                        3,
                        "'animations': {'idle': {'script': [{'kill': '@self'}]}},"
                                + " 'onKill': [{'spawn': 'it'}, {'spawn': 'it', 'lifetime': 1}], 'onInit': [{'damage': 9}]"),
                one(
                        "a spawn that overrides itself",
                        4,
                        "'spawnOverride': true,"
                                + " 'animations': {'idle': {'script': [{'spawn': 'coin'}, {'spawn': 'spark'}]}}},"
                                + " 'spark': {'spawnOverride': true, 'onInit': [{'spawn': 'spark'}, {'spawn': 'steam'}]"),
                one(
                        "orbs that are spawned out of range",
                        6,
                        everyTick(repeat(5000, "{'spawn': 'orb', 'at': [60, 1, 60]}"))),
                one("repeats within repeats", 3, everyTick(LOOP.formatted(LOOP.formatted(LOOP.formatted(""))))),
                one(
                        "long scripts that all wait",
                        6,
                        everyTick(LOOP.formatted("{'each': 'it', 'do': [" + repeat(100_000, "{'wait': 2}") + "]}"))),
                one(
                        "land that never rests",
                        3,
                        everyTick(LOOP.formatted("{'terrain': [" + repeat(64, "'" + "4".repeat(64) + "'") + "]}"))),
                one(
                        "hazards that come and go",
                        3,
                        everyTick(repeat(1500, HAZARD.formatted("")) + ","
                                + LOOP.formatted(HAZARD.formatted("'id': 'h',") + ", {'removeHazard': 'h'}"))),
                heavy(
                        "blows that answer each other",
                        3,
                        "'it': {'extends': 'dummy', 'onInit': [{'damage': 0}],"
                                + " 'onHit': [{'each': 'it', 'do': [{'damage': 0}]}]}",
                        heap(2)),
                one("endless talk", 6, everyTick(repeat(20, "{'talk': [" + repeat(20_000, "'a'") + "]}"))));
    }

    /** As many things as a room may have, all on one spot. */
    public static List<Heavy> heaps() {
        return List.of(
                heaped("crates", "'extends': 'crate'"),
                heavy("crates that fall", 4, "'it': {'extends': 'crate', 'dropIn': 5}", heap(MOST)),
                heavy(
                        "crates in a tower",
                        4,
                        "'it': {'extends': 'crate'}",
                        entities(MOST, i -> "'it', 'at': [20, " + (1 + 0.9 * i) + ", 20]")),
                heaped("giants", "'extends': 'brute', 'solid': true, 'size': [16, 16, 16], 'sight': 99"),
                heaped(
                        "platforms that move",
                        "'extends': 'platform', 'size': [16, 2, 16], 'path': [[-30, 0, -30]],"
                                + " 'dwell': 0, 'speed': 2"),
                heaped(
                        "loose platforms",
                        "'extends': 'platform', 'fixed': false, 'path': [[1000000, 0, 0]],"
                                + " 'dwell': 0, 'speed': 2"),
                heaped(
                        "bosses that change phase",
                        "'extends': 'dummy', 'health': 99, 'onInit': [{'set': '@self', 'health': 1}], 'phases': ["
                                + join(
                                        32,
                                        i -> "{'atHealth': " + (90 - i) + ", 'onKill': [" + repeat(3000, "{'pay': 1}")
                                                + "]}")
                                + "]"),
                heaped(
                        "things that are all moved",
                        "'fixed': true, "
                                + everyTick(
                                        "{'move': '@self', 'to': [9, 1, 9], 'ticks': 9}, {'move': '@self', 'to': [20, 1, 20]}")),
                heavy(
                        "sensors over a heap",
                        3,
                        "'it': {'fixed': true}",
                        heap(MOST) + ", 'triggers': ["
                                + repeat(
                                        5000,
                                        "{'by': 'it', 'repeat': true, 'area': {'min': [0, 0, 0], 'max': [64, 9, 64]}, 'do': []}")
                                + "]"),
                heaped("plates on one flag", "'extends': 'plate', 'flag': 'down'"),
                heaped("springs", "'extends': 'spring', 'fixed': false"),
                heaped("boomerangs", "'extends': 'boomerang'"),
                heaped("shots", "'extends': 'star'"),
                heaped("bombs", "'extends': 'keg_blast'"),
                heaped("riders", "'extends': 'rider', 'weapon': 'knife', 'sight': 99"),
                heaped(
                        "fighters who hit one another",
                        "'extends': 'dummy', 'health': 999, 'animations': {'flinch': null, 'idle': {'hits': ["
                                + BLAST.replace("}", ", 'friendlyFire': true}") + "]}}"),
                mixed("enemies on weapons", "sentry", "knife"),
                mixed("coins among crates", "coin", "crate"),
                mixed("crates on springs", "crate", "spring"),
                heavy(
                        "menders on corpses",
                        4,
                        "'it': {'extends': 'mender', 'sight': 1000, 'range': 0},"
                                + " 'body': {'extends': 'rattler', 'onInit': [{'set': '@self', 'deathState': 'corpse'}]}",
                        entities(MOST, i -> (i % 2 == 0 ? "'it'" : "'body'") + ", 'at': " + scattered(i))),
                heavy(
                        "giant crates that are flung",
                        4,
                        "'it': {'extends': 'crate', 'size': [16, 1, 16], 'offscreenKill': 1000}, 'gun': {"
                                + everyTick(repeat(MOST, "{'spawn': 'it', 'velocity': [44, 0, 44]}")) + "}",
                        entities(1, i -> "'gun', 'at': [" + SPOT + "]")),
                heavy(
                        "a heap in a heap of hazards",
                        4,
                        "'it': {'extends': 'dummy', 'sight': 99}",
                        heap(MOST - 1)
                                        .replace(
                                                "]}]",
                                                "]}, {'id': 'cart', 'model': 'platform', 'at': [9, 9, 9],"
                                                        + " 'path': [[9, 0, 0]], 'dwell': 0}]")
                                + ", 'hazards': ["
                                + repeat(
                                        Level.MOST_HAZARDS,
                                        "{'type': 'spikes', 'min': [0, 5, 0], 'max': [64, 6, 64], 'attachedTo': 'cart'}")
                                + "]"));
    }

    /** Long lists, which a rule goes through for each of many things. */
    public static List<Heavy> lists() {
        return List.of(
                heaped("hit boxes", "'animations': {'idle': {'hits': [" + repeat(100_000, "{'from': 20}") + "]}}"),
                heaped(
                        "animation events",
                        "'animations': {'idle': {'events': [" + repeat(50_000, "{'frame': 1, 'do': [{'signal': 'a'}]}")
                                + "]}}"),
                heaped("points of a path", "'extends': 'platform', 'path': [" + repeat(200_000, "[1, 0, 1]") + "]"),
                heaped("wires", "'extends': 'gate', 'when': [" + repeat(300_000, "'player'") + "]"),
                heaped(
                        "contents",
                        "'extends': 'pot', 'contents': [" + repeat(300_000, "'coin'") + "], "
                                + everyTick("{'damage': 9}")),
                heaped("smart bombs", "'extends': 'dummy', 'health': 999, " + everyTick("{'call': 'smart_bomb'}")),
                heaped("gifts", everyTick("{'give': {'tools': [" + repeat(200_000, "'shield'") + "]}}")),
                heaped(
                        "a room that restarts",
                        "'extends': 'pot', 'contents': ['coin'],"
                                + " 'onInit': [{'kill': 'player'}, {'signal': 'a'}], 'onKill': ["
                                + repeat(9, "{'signal': 'a'}") + "], " + everyTick("{'signal': 'a'}, {'signal': 'b'}"),
                        32),
                one(
                        "summons",
                        4,
                        "'onInit': [" + repeat(MOST, "{'spawn': 'steam', 'summon': true, 'lifetime': 3}") + "], "
                                + everyTick(repeat(MOST, "{'call': 'muster', 'args': {'model': 'coin'}}"))),
                one(
                        "floats",
                        4,
                        "'onInit': [{'addHazard': {'type': 'water', 'min': [9, 0, 9], 'max': [10, 1, 10],"
                                + " 'flagFloats': [" + repeat(100_000, "'up'") + "], 'waterFloats': ["
                                + repeat(100_000, "'player'")
                                + "]}}, {'setFlag': 'up'}, {'spawn': 'it'}]"),
                heavy(
                        "followers",
                        4,
                        join(MOST, i -> "'f" + i + "': {'extends': 'rime'}"),
                        "'player': {'followers': [" + join(MOST, i -> "'f" + i + "'") + "]}"),
                heavy("waves that triggers wait for", 4, "", waves(MOST)),
                heavy(
                        "far orbs that triggers wait for",
                        4,
                        "",
                        entities(MOST, i -> "'orb', 'id': 'e" + i + "', 'at': [60, 1, 60]") + ", " + triggers(MOST)),
                heavy(
                        "the spots of a Brawl",
                        155,
                        "",
                        "'brawl': {'spots': [" + repeat(300_000, "[2, 1, 2]") + "], 'foes': [{'model': 'bat'}]}"));
    }

    public static List<Heavy> all() {
        return Stream.of(runaways(), heaps(), lists()).flatMap(List::stream).toList();
    }

    /** A level of 64 by 64 tiles, from JSON that uses single quotes. */
    public static String level(String models, String fields) {
        return ("{'format': 'orbfall-level', 'version': 1, 'start': [1.5, 1, 1.5], 'terrain': ["
                        + repeat(64, "'" + "2".repeat(64) + "'") + "], 'models': {" + models + "}, " + fields + "}")
                .replace('\'', '"');
    }

    /** {@code placement} gives what follows {@code 'model':}. */
    public static String entities(int count, IntFunction<String> placement) {
        return "'entities': [" + join(count, i -> "{'model': " + placement.apply(i) + "}") + "]";
    }

    /** So many waves of one enemy, and a trigger that waits for each. */
    public static String waves(int count) {
        return "'waves': ["
                + join(count, i -> "{'entities': [{'id': 'e" + i + "', 'model': 'dummy', 'at': [9, 1, 9]}]}") + "], "
                + triggers(count);
    }

    private static String triggers(int count) {
        return "'triggers': [" + join(count, i -> "{'defeated': ['e" + i + "'], 'do': [{'signal': 'e" + i + "'}]}")
                + "]";
    }

    private static Heavy one(String name, int ticks, String model) {
        return heavy(name, ticks, "'it': {" + model + "}", heap(1));
    }

    private static Heavy heaped(String name, String model) {
        return heaped(name, model, 4);
    }

    private static Heavy heaped(String name, String model, int ticks) {
        return heavy(name, ticks, "'it': {" + model + "}", heap(MOST));
    }

    private static Heavy mixed(String name, String even, String odd) {
        return heavy(name, 4, "", entities(MOST, i -> "'" + (i % 2 == 0 ? even : odd) + "', 'at': [" + SPOT + "]"));
    }

    private static Heavy heavy(String name, int ticks, String models, String fields) {
        return new Heavy(name, ticks, level(models, fields));
    }

    private static String heap(int count) {
        return entities(count, i -> "'it', 'at': [" + SPOT + "]");
    }

    private static String scattered(int number) {
        return "[" + (4 + number * 7 % 59) + ", 1, " + (4 + number * 11 % 53) + "]";
    }

    private static String everyTick(String actions) {
        return "'animations': {'idle': {'loop': true, 'script': [" + actions + "]}}";
    }

    private static String repeat(int count, String item) {
        return join(count, i -> item);
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }
}
