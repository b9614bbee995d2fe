package orbfall.core.run;

import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Exit;
import orbfall.core.level.Goal;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.math.Box;
import orbfall.core.model.Gift;
import orbfall.core.script.HostScripts;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Progress;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** A run, and the room that it is in. */
public final class Adventure {
    /** From the player's kill, or step into an exit, to the next room. */
    public static final int CLOSING_TICKS = 30;

    public final Run run;
    public final Events events = new Events();
    private final Content content;
    private final HostScripts host;
    private Simulation simulation;

    public Adventure(Level level, Run run, Content content, HostScripts host) {
        this.run = run;
        this.content = content;
        this.host = host;
        simulation = new Simulation(new World(level, run, events), host);
    }

    public void start() {
        Level level = world().level;
        run.room = level.id();
        run.realm = level.realm();
        if (level.isHub() && content.rooms.contains(level.id())) {
            run.hub = level.id();
            run.hubRealm = level.realm();
        }
        // A follower that only another room's own models describe cannot come along.
        run.followers.retainAll(level.catalog().names.models());
        run.equip(level.loadout());
        world().emit(EventType.ROOM).name = level.id();
        simulation.start();
    }

    /** Replaced whenever the room changes or restarts. */
    public Simulation simulation() {
        return simulation;
    }

    public World world() {
        return simulation.world;
    }

    public void tick(Input input) {
        simulation.tick(input);
        World world = world();
        Progress progress = world.progress;
        if (progress.exit == null && !world.player.isKilled()) {
            watchForTheEnd(world);
        } else if (world.imposedHold == null && ++progress.closing >= CLOSING_TICKS) {
            moveOn(world.level, progress.exit);
        }
    }

    /** A Brawl begins again from the first wave, with full lives, or one wave could be scored over and over. */
    public void restartRoom() {
        if (world().level.isBrawl()) {
            run.lives = Run.FULL_LIVES;
        }
        run.endBrawl();
        enter(world().level);
    }

    /** Does nothing until a hub has been reached. */
    public void returnToHub() {
        if (!run.hub.isEmpty()) {
            enter(room(run.hub, run.hubRealm));
        }
    }

    private void moveOn(Level level, @Nullable Exit exit) {
        if (exit == null) {
            enter(run.lives == 0 && !run.hub.isEmpty() ? room(run.hub, run.hubRealm) : level);
            return;
        }
        Level next = room(exit.to(), exit.realm() == null ? level.realm() : exit.realm());
        if (next.isHub() && run.gifts.contains(Gift.HUB_LIFE)) {
            run.lives = Math.min(Run.MOST, run.lives + 1);
        }
        enter(next);
    }

    private Level room(String id, Realm realm) {
        return LevelReader.read(content.room(id), content, realm, new Problems(id));
    }

    /** After a game over, this costs half the coins; orbs are never lost. */
    private void enter(Level level) {
        simulation.unload();
        if (run.lives == 0) {
            run.lives = Run.FULL_LIVES;
            run.coins = run.coinsAfterGameOver();
            run.endBrawl();
        }
        simulation = new Simulation(new World(level, run, events), host);
        start();
    }

    private void watchForTheEnd(World world) {
        List<Exit> exits = world.level.exits();
        for (int i = 0; i < exits.size(); i++) {
            if (run.isOpen(exits.get(i)) && isReached(world, exits.get(i).box())) {
                world.progress.exit = exits.get(i);
            }
        }
        if (!world.progress.finished && (world.progress.exit != null || isGoalMet(world))) {
            world.progress.finished = true;
            world.emit(EventType.FINISHED).name = world.level.id();
        }
    }

    private boolean isGoalMet(World world) {
        if (world.progress.ending != null) {
            return true;
        }
        Goal goal = world.level.goal();
        if (goal instanceof Goal.Take take) {
            return world.progress.taken.contains(take.entity());
        }
        return goal instanceof Goal.Reach reach && isReached(world, reach.box());
    }

    private static boolean isReached(World world, Box box) {
        return world.player.isAlive() && world.hold() == null && box.overlaps(world.player.body.box);
    }
}
