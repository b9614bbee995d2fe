package orbfall.core.viewer;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tapes;
import orbfall.core.session.Session;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Run;

/** "Show me": a copy of the run in a copy of the room, which the exact bot plays. */
public final class Demonstration implements PlaybackSource {
    private static final int LONGEST = 5 * 60 * Simulation.TICKS_PER_SECOND;

    private final Replay beginning;
    private final Content content;
    private final Bot bot = new Bot(BotType.EXACT, 0);

    /** A bot cannot be restored, so it plays each tick once, and its input is kept for whoever comes after. */
    private final List<Input> inputs = new ArrayList<>();

    public Demonstration(Level level, Run real, Content content) {
        Run run = real.copy();
        run.unharmed = true;
        beginning = new Replay(content.edition, content.rulesHash(), level, run, new Tapes(), List.of(), List.of(), "");
        this.content = content;
    }

    @Override
    public Session start() {
        return Session.detached(beginning, content).start();
    }

    @Override
    public void tick(Session session) {
        if (session.ticks() == inputs.size()) {
            inputs.add(bot.next(session.world()));
        }
        session.tick(inputs.get(session.ticks()));
    }

    @Override
    public boolean isOver(Session session) {
        return session.world().progress.finished || session.ticks() >= LONGEST;
    }

    @Override
    public int length() {
        return 0;
    }
}
