package orbfall.core.session;

import java.util.List;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.event.Events;
import orbfall.core.level.Content;
import orbfall.core.run.Adventure;
import orbfall.core.script.HostScripts;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Run;
import orbfall.core.world.World;

/** "Show me": a copy of the run in a copy of the room, which the exact bot plays. The real game knows nothing of it. */
public final class Demonstration {
    private static final int LONGEST = 5 * 60 * Simulation.TICKS_PER_SECOND;

    private final Adventure adventure;
    private final Bot bot = new Bot(BotType.EXACT, 0);

    public Demonstration(World real, Content content) {
        Run run = real.run.copy();
        run.unharmed = true;
        // The host's scripts would act on the real game.
        adventure = new Adventure(real.level, run, content, new HostScripts());
        adventure.start();
    }

    public World world() {
        return adventure.world();
    }

    public Events events() {
        return adventure.events;
    }

    public void tick() {
        adventure.tick(List.of(bot.next(world())));
    }

    public boolean isOver() {
        return world().progress.finished || adventure.run.tick >= LONGEST;
    }
}
