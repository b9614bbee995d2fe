package orbfall.core.viewer;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Level;
import orbfall.core.loading.OnDemand;
import orbfall.core.session.Session;

/** Plays a recording once, ahead of the watcher, and notes its keyframes, its changes of room and its end. */
public final class SeekIndex {
    /** An even number. At this many every other one is dropped, so that any length takes the same memory. */
    static final int MOST_KEYFRAMES = 128;

    /** More could not be told apart on a bar. */
    private static final int MOST_ROOM_CHANGES = 1000;

    private final PlaybackSource source;
    private final Session scout;
    private final List<Integer> roomChanges = new ArrayList<>();

    /** One for every {@link #interval} ticks, from tick 0. */
    private final List<Keyframe> keyframes = new ArrayList<>();

    private int interval = 120;
    private int ticks;
    private boolean isInTick;
    private boolean hasFault;

    SeekIndex(PlaybackSource source) {
        this.source = source;
        scout = source.start();
        scout.events().clear();
        keyframes.add(Keyframe.of(scout));
    }

    /** How far it has come. Every tick up to here is known to play. */
    public int ticks() {
        return ticks;
    }

    public boolean isComplete() {
        return hasFault || source.isOver(scout);
    }

    /** As far as it is known. */
    public int length() {
        return isComplete() ? ticks : Math.max(ticks, source.length());
    }

    /** The ticks at which another room begins, in order. */
    public List<Integer> roomChanges() {
        return roomChanges;
    }

    /** Whether the recording has turned out not to end as it says that it did. */
    public boolean endsDifferently() {
        return hasFault || scout.divergence() != null;
    }

    /**
     * Call after an exception or a trap, which only JavaScript can catch. If it came from the recording, as it does
     * from the replay of a fault, that now ends before the broken tick. Says whether it did.
     */
    @OnDemand
    public boolean absorbFault() {
        boolean isOwn = isInTick;
        hasFault |= isOwn;
        isInTick = false;
        return isOwn;
    }

    /** Takes in one more tick. It must not be complete. */
    void extend() {
        Level before = scout.world().level;
        isInTick = true;
        source.tick(scout);
        isInTick = false;
        scout.events().clear();
        ticks++;
        Level level = scout.world().level;
        boolean isNewRoom = !level.id().equals(before.id()) || !level.realm().equals(before.realm());
        if (isNewRoom && roomChanges.size() < MOST_ROOM_CHANGES) {
            roomChanges.add(ticks);
        }
        if (ticks % interval == 0) {
            addKeyframe();
        }
    }

    /** The last one that is not after a tick, which the index must have come to. */
    Keyframe keyframeFor(int tick) {
        return keyframes.get(tick / interval);
    }

    private void addKeyframe() {
        if (keyframes.size() == MOST_KEYFRAMES) {
            for (int i = MOST_KEYFRAMES - 1; i > 0; i -= 2) {
                keyframes.remove(i);
            }
            interval *= 2;
        }
        keyframes.add(Keyframe.of(scout));
    }
}
