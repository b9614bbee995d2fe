package orbfall.core.run;

import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.level.Exit;
import orbfall.core.math.Box;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Player;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.World;

/** Decides when the players take an exit: at once if they are all there, and otherwise after a short count. */
final class ExitCount {
    /** In tiles. An exit is small, so this near to one that somebody has touched counts as in it. */
    private static final double NEAR = 1.5;

    /** In tiles: an exit may be a drop. */
    private static final double BELOW = 200;

    private final Box near = new Box();

    void tick(World world) {
        if (world.hold() != null) {
            return;
        }
        RoomProgress progress = world.progress;
        List<Exit> exits = world.level.exits();
        for (int i = 0; i < exits.size(); i++) {
            if (world.run.isOpen(exits.get(i))
                    && world.players.firstIn(exits.get(i).box(), /* mustLive= */ true) != null) {
                progress.exitAhead = exits.get(i);
            }
        }
        if (progress.exitAhead != null) {
            count(world, progress.exitAhead);
        }
    }

    private void count(World world, Exit exit) {
        near.set(exit.box()).grow(NEAR, NEAR, NEAR).stretch(0, -BELOW, 0);
        int living = 0;
        int there = 0;
        boolean hasOvershot = false;
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            boolean isThere = !player.isDown() && !player.isFloating() && near.overlaps(player.entity.body.box);
            living += player.isDown() ? 0 : 1;
            there += isThere ? 1 : 0;
            // One player alone would have left before meeting what lies beyond the exit.
            hasOvershot |= isThere && player.isRespawning();
        }
        RoomProgress progress = world.progress;
        if (there == 0 || !world.run.isOpen(exit)) {
            progress.stopExitCount();
        } else if (there == living || hasOvershot || progress.exitTicks == RoomProgress.EXIT_COUNT) {
            progress.stopExitCount();
            progress.exit = exit;
        } else if (progress.exitTicks++ % Simulation.TICKS_PER_SECOND == 0) {
            world.emit(EventType.EXIT_COUNTED).at.set(exit.box().centre());
        }
    }
}
