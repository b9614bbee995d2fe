package orbfall.web.loop;

import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.json.Words;
import orbfall.core.save.SaveNotice;
import orbfall.core.save.SaveStore;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.Host;
import orbfall.web.page.HudView.Notices;

/** Tells the player when the browser's storage fails or may not last. */
public final class StorageWatch {
    private static final double RETRY_MS = 1000;

    private final Host host;
    private final SaveStore store;
    private final Notices notices;
    private boolean wasFailing;
    private double nextRetryMs;

    StorageWatch(Host host, SaveStore store, Notices notices) {
        this.host = host;
        this.store = store;
        this.notices = notices;
    }

    public void warnOfTemporaryStorage() {
        if (!store.isFailing()) {
            notices.advise("saving.temporary");
        }
    }

    /** A browser may ask the player about lasting storage, so that waits until a run has an orb to lose. */
    void observe(Events events, Run run) {
        for (int i = 0; i < events.size(); i++) {
            boolean isFirstOrb = events.get(i).type == EventType.ORB && run.orbs.size() == 1;
            if (isFirstOrb && !host.getSaveKey().equals("none")) {
                host.persistStorage();
            }
        }
    }

    /** Passes on the store's news. The host hears of it through the world's errors. */
    void report(World world) {
        for (SaveNotice notice : store.takeNotices()) {
            notices.show(keyOf(notice.kind()), notice.kind() == SaveNotice.Kind.NOT_STORED, notice.cause());
            if (notice.kind() != SaveNotice.Kind.RUN_DROPPED && notice.kind() != SaveNotice.Kind.GHOST_DROPPED) {
                world.complain(notice.text());
            }
        }
        if (wasFailing && !store.isFailing()) {
            notices.remove(keyOf(SaveNotice.Kind.NOT_STORED));
        }
        wasFailing = store.isFailing();
    }

    /** Nothing tells a page when full storage has room again, so it is tried from time to time. */
    boolean isRetryDue(double nowMs) {
        boolean isDue = store.isFailing() && nowMs >= nextRetryMs;
        if (isDue) {
            nextRetryMs = nowMs + RETRY_MS;
        }
        return isDue;
    }

    private static String keyOf(SaveNotice.Kind kind) {
        return "saving." + Words.of(kind);
    }
}
