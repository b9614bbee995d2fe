package orbfall.core.run;

import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.level.Goal;
import orbfall.core.level.Level;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Run;
import orbfall.core.world.World;

/** A run, and the room that it is in. */
public final class Adventure {
    /** From the player's kill to the room's restart. */
    public static final int MOURNING_TICKS = 40;

    public final Run run;
    public final Events events = new Events();
    private Simulation simulation;

    public Adventure(Level level, Run run) {
        this.run = run;
        simulation = enter(level);
    }

    /** Replaced whenever the room restarts. */
    public World world() {
        return simulation.world;
    }

    public void tick(Input input) {
        simulation.tick(input);
        World world = world();
        if (world.player.isKilled()) {
            if (++world.mourning >= MOURNING_TICKS) {
                restartRoom();
            }
        } else if (!world.finished && isGoalMet(world)) {
            world.finished = true;
            world.emit(EventType.FINISHED).name = world.level.id();
        }
    }

    /** Starts the room afresh. After a game over, that costs half the coins; orbs are never lost. */
    public void restartRoom() {
        simulation.unload();
        if (run.lives == 0) {
            run.lives = Run.FULL_LIVES;
            run.coins /= 2;
        }
        simulation = enter(world().level);
    }

    private Simulation enter(Level level) {
        World world = new World(level, run, events);
        world.emit(EventType.ROOM).name = level.id();
        return new Simulation(world);
    }

    private static boolean isGoalMet(World world) {
        Goal goal = world.level.goal();
        if (goal instanceof Goal.Take take) {
            return world.taken.contains(take.entity());
        }
        return goal instanceof Goal.Reach reach
                && world.player.isAlive()
                && reach.box().overlaps(world.player.body.box);
    }
}
