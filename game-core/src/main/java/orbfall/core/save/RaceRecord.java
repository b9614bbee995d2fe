package orbfall.core.save;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.level.Realm;
import orbfall.core.world.Run;

/**
 * What a save holds for races: the rooms that have been finished, and the best times. A <i>course</i> is a room in one
 * world, and a <i>category</i> is a course with assists or without.
 */
public final class RaceRecord {
    private static final String ASSISTED = "+assists";

    private final Set<String> finished = new LinkedHashSet<>();

    /** The courses in which runs stood when the save did not yet list the finished ones. */
    private final Set<String> reached = new LinkedHashSet<>();

    /** In ticks, by category. */
    private final Map<String, Integer> times = new LinkedHashMap<>();

    /** By category, on their way from a file or a race to the {@link GhostStore}. */
    final Map<String, String> newGhosts = new LinkedHashMap<>();

    public static String course(String room, String realm) {
        return realm.equals(Realm.MAIN) ? room : room + "@" + realm;
    }

    public static String category(String course, boolean isAssisted) {
        return isAssisted ? course + ASSISTED : course;
    }

    public void noteFinished(String room, String realm) {
        finished.add(course(room, realm));
    }

    /** In ticks; 0 if there is none. */
    public int bestTime(String category) {
        return times.getOrDefault(category, 0);
    }

    /** Keeps a time if it is the best. Its ghost is kept with it. */
    public void noteTime(String category, int ticks, String ghost) {
        noteTime(category, ticks);
        newGhosts.put(category, GhostStore.label(ticks) + ghost);
    }

    /** Adds its fields to an object. */
    public Json writeTo(Json record) {
        Json bestTimes = Json.object();
        times.forEach((category, ticks) -> bestTimes.put(category, ticks));
        return record.put("finished", Json.list(finished, Json::of))
                .put("reached", Json.list(reached, Json::of))
                .put("times", bestTimes);
    }

    void read(Field record, RunHistory adventure) {
        finished.addAll(record.get("finished").list(course -> course.text(""), List.of()));
        reached.addAll(record.get("reached").list(course -> course.text(""), List.of()));
        record.get("times")
                .members()
                .forEach((category, ticks) -> noteTime(category, ticks.integer(1, 1, Integer.MAX_VALUE)));
        if (!record.get("finished").isPresent()) {
            adventure.earlier.forEach(saved -> noteReached(saved.run()));
            if (adventure.current != null) {
                noteReached(adventure.current.run());
            }
        }
    }

    void merge(RaceRecord other) {
        finished.addAll(other.finished);
        reached.addAll(other.reached);
        other.times.forEach(this::noteTime);
        newGhosts.putAll(other.newGhosts);
    }

    /** Gives each course the name that its room has now. Of two times that come together, the better stands. */
    void renameRooms(UnaryOperator<String> present) {
        for (Set<String> courses : List.of(finished, reached)) {
            List<String> before = List.copyOf(courses);
            courses.clear();
            before.forEach(course -> courses.add(renamed(course, present)));
        }
        Map<String, Integer> before = new LinkedHashMap<>(times);
        times.clear();
        before.forEach((category, ticks) -> noteTime(renamed(category, present), ticks));
    }

    private static String renamed(String category, UnaryOperator<String> present) {
        int end = category.endsWith(ASSISTED) ? category.length() - ASSISTED.length() : category.length();
        int world = category.lastIndexOf('@');
        end = world < 0 ? end : world;
        return present.apply(category.substring(0, end)) + category.substring(end);
    }

    private void noteReached(Run run) {
        reached.add(course(run.room, run.realm));
    }

    private void noteTime(String category, int ticks) {
        times.put(category, Math.min(ticks, times.getOrDefault(category, ticks)));
    }
}
