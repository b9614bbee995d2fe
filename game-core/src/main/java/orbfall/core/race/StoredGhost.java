package orbfall.core.race;

import orbfall.core.level.Content;
import orbfall.core.replay.ShortTape;
import orbfall.core.replay.Tape;
import org.jspecify.annotations.Nullable;

/** A ghost as text: a digit for its assists, and then its timed input. The course gives the rest of its replay. */
final class StoredGhost {
    private static final int NO_DAMAGE = 1;
    private static final int SLOWED = 2;

    private StoredGhost() {}

    static String write(Tape inputs, boolean noDamage, boolean slowed) {
        return ((noDamage ? NO_DAMAGE : 0) | (slowed ? SLOWED : 0)) + ShortTape.write(inputs);
    }

    /** Null unless it finishes the course in just that time, and with assists only if so marked. */
    static @Nullable Race playOut(String text, Course course, Content content, boolean isAssisted, int ticks) {
        int assists = text.isEmpty() ? -1 : "0123".indexOf(text.charAt(0));
        Tape inputs = assists < 0 ? null : ShortTape.read(text.substring(1));
        if (inputs == null || inputs.ticks() != ticks || (assists > 0) != isAssisted) {
            return null;
        }
        Race race = Race.start(course, content, (assists & NO_DAMAGE) != 0, (assists & SLOWED) != 0);
        while (race.state() == Race.State.RUNNING && race.ticks() < ticks) {
            race.tick(inputs.after(race.ticks()));
            race.session.events().clear();
        }
        return race.state() == Race.State.FINISHED && race.ticks() == ticks ? race : null;
    }
}
