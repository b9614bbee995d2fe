package orbfall.core.viewer;

import orbfall.core.event.Events;
import orbfall.core.loading.OnDemand;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** A place in a recording, which can play on or seek. A seek is done a tick at a time, so the caller can spread it out. */
public final class Playback {
    // The index's keyframes lie far apart in a long recording. These, of the last few seconds, keep a step back quick.
    private static final int RECENT_COUNT = 16;
    private static final int RECENT_INTERVAL = 60;

    public final SeekIndex index;

    private final PlaybackSource source;
    private final Session session;
    private final @Nullable Keyframe[] recent = new Keyframe[RECENT_COUNT];
    private int target;

    public Playback(PlaybackSource source) {
        this.source = source;
        index = new SeekIndex(source);
        session = source.start();
    }

    @OnDemand
    public World world() {
        return session.world();
    }

    /** What has happened in play since the caller last cleared it. A seek leaves none. */
    public Events events() {
        return session.events();
    }

    /** The tick that it is at, or on its way to. */
    public int position() {
        return Math.min(target, index.length());
    }

    public boolean isSeeking() {
        return session.ticks() != position();
    }

    /** Begins a seek, which {@link #work} carries out. A tick beyond either end means that end. */
    public void seek(int tick) {
        target = Math.max(0, Math.min(tick, index.length()));
    }

    /** Plays the next tick, and says whether there was one. It must not be seeking. */
    public boolean play() {
        if (session.ticks() == index.ticks()) {
            if (index.isComplete()) {
                return false;
            }
            index.extend();
        }
        target = session.ticks() + 1;
        tick();
        return true;
    }

    /** Does one tick's work toward a seek, or else on the index. Says whether there was any to do. */
    public boolean work() {
        if (isSeeking() && position() <= index.ticks()) {
            approach(position());
        } else if (index.isComplete()) {
            return false;
        } else {
            index.extend();
        }
        return true;
    }

    private void approach(int tick) {
        Keyframe nearest = nearestBefore(tick);
        if (session.ticks() > tick || session.ticks() < nearest.tick()) {
            session.restore(nearest.snapshot());
        } else {
            tick();
        }
        session.events().clear();
    }

    private Keyframe nearestBefore(int tick) {
        Keyframe nearest = index.keyframeFor(tick);
        for (Keyframe keyframe : recent) {
            if (keyframe != null && keyframe.tick() <= tick && keyframe.tick() > nearest.tick()) {
                nearest = keyframe;
            }
        }
        return nearest;
    }

    private void tick() {
        source.tick(session);
        int now = session.ticks();
        if (now % RECENT_INTERVAL == 0 && target - now < RECENT_COUNT * RECENT_INTERVAL) {
            recent[now / RECENT_INTERVAL % RECENT_COUNT] = Keyframe.of(session);
        }
    }
}
