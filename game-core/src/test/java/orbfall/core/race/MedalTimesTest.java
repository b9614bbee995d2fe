package orbfall.core.race;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Room;
import orbfall.core.Share;
import orbfall.core.bot.BotType;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Level;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the medal times to the bots. With {@code -Dgenerate}, sets them afresh by the method in docs/races.md. */
@Execution(ExecutionMode.CONCURRENT)
class MedalTimesTest {
    private static final Path FILE = Path.of("../static/content/races.json");
    private static final int TENTH = 6;
    private static final int SECOND = 60;
    private static final int CLUMSY_SEEDS = 9;

    private static final List<Course> COURSES = findCourses().toList();

    private static Map<String, Field> medals;

    /** Every room and remix but the hub, the bridges and the arenas. */
    private static Stream<Course> findCourses() {
        return Room.CONTENT.rooms.stream().flatMap(room -> {
            Level level = new Course(room, Realm.MAIN).start(Room.CONTENT).world().level;
            boolean isRaced = !level.isHub() && !level.isBrawl() && !room.endsWith("-bridge");
            Json remixes = level.source().member("worlds");
            // In the order in which the list of races shows them.
            return Stream.of(Realm.MAIN, "west", "east")
                    .filter(realm ->
                            isRaced && (realm.equals(Realm.MAIN) || remixes.member(realm).type == Json.Type.OBJECT))
                    .map(realm -> new Course(room, realm));
        });
    }

    @BeforeAll
    static void readTheTimes() throws IOException {
        if (Boolean.getBoolean("generate")) {
            String lines = COURSES.parallelStream()
                    .map(course -> "  \"%s\": %s".formatted(course.id(), measure(course)))
                    .collect(joining(",\n"));
            Files.writeString(FILE, "{\n" + lines + "\n}\n");
        }
        medals = JsonParser.parse(Files.readString(FILE), new Problems("races.json"))
                .members();
    }

    /** Gold, silver and bronze, in ticks. */
    private static List<Integer> measure(Course course) {
        int gold = gold(course);
        int[] clumsy = clumsyTimes(course).sorted().toArray();
        int median = clumsy.length == 0 ? 0 : clumsy[clumsy.length / 2];
        int bronze = roundUp(Math.max(2.0 * gold, 1.5 * median), SECOND);
        return List.of(gold, roundUp(gold + (bronze - gold) / 3.0, SECOND / 2), bronze);
    }

    private static int gold(Course course) {
        return roundUp(new Racer(BotType.EXACT, 0).time(course), TENTH);
    }

    /** Of the attempts that finish. */
    private static IntStream clumsyTimes(Course course) {
        return IntStream.range(0, CLUMSY_SEEDS)
                .map(seed -> new Racer(BotType.CLUMSY, seed).time(course))
                .filter(ticks -> ticks < Integer.MAX_VALUE);
    }

    private static int roundUp(double ticks, int step) {
        return (int) Math.ceil(ticks / step) * step;
    }

    @Test
    void everyCourseHasTimesAndNothingElseDoes() {
        assertThat(medals.keySet())
                .containsExactlyElementsOf(COURSES.stream().map(Course::id).toList());
    }

    @ParameterizedTest
    @FieldSource("COURSES")
    void goldIsTheExactBotsTime(Course course) {
        List<Integer> times = timesOf(course);

        assertThat(times).hasSize(3).isSorted().doesNotHaveDuplicates();
        int gold = gold(course);
        assertThat(times.get(0)).as("gold is stale: run scripts/generate").isBetween(gold, gold + gold / 20);
    }

    @ParameterizedTest
    @MethodSource("aShareOfTheCourses")
    void theClumsyBotWinsBronze(Course course) {
        int bronze = timesOf(course).get(2);

        assertThat(clumsyTimes(course).anyMatch(ticks -> ticks <= bronze)).isTrue();
    }

    static Stream<Course> aShareOfTheCourses() {
        return Share.third(2, COURSES.stream());
    }

    private static List<Integer> timesOf(Course course) {
        return medals.get(course.id()).list(time -> time.count(0), List.of());
    }
}
