package orbfall.core.viewer;

import orbfall.core.input.Input;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;

/** A replay, to be watched. */
public final class ReplaySource implements PlaybackSource {
    private final Replay replay;
    private final Content content;

    /** Throws for a replay that calls the host's scripts: they would act on the real game, and it differs without them. */
    public ReplaySource(Replay replay, Content content) {
        if (!replay.scripts().isEmpty()) {
            throw new Problems("replay")
                    .fatal(0, "scripts", "it calls a page's own scripts, so only playReplay can play it");
        }
        this.replay = replay;
        this.content = content.ofEdition(replay.edition());
    }

    @Override
    public Session start() {
        return Session.detached(replay, content).start();
    }

    @Override
    public void tick(Session session) {
        session.tick(Input.NONE);
    }

    @Override
    public boolean isOver(Session session) {
        return !session.isReplaying();
    }

    @Override
    public int length() {
        return replay.tapes().ticks();
    }
}
