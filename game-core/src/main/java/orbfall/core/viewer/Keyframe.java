package orbfall.core.viewer;

import orbfall.core.session.GameSnapshot;
import orbfall.core.session.Session;

/** A snapshot from which a seek can play on. */
record Keyframe(int tick, GameSnapshot snapshot) {
    static Keyframe of(Session session) {
        return new Keyframe(session.ticks(), session.snapshot());
    }
}
