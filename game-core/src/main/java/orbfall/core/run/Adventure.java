package orbfall.core.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.brawl.Circuit;
import orbfall.core.coop.Roster;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Exit;
import orbfall.core.level.Goal;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Placement;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Box;
import orbfall.core.script.RunEnd;
import orbfall.core.script.ScriptHost;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Derived;
import orbfall.core.world.Player;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.core.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** A run, and the room that it is in. */
public final class Adventure {
    /** From the loss of a life, or the step into an exit, to the next room. */
    public static final int CLOSING_TICKS = 30;

    public final Run run;
    public final Events events = new Events();
    private final Content content;
    private final ScriptHost host;
    private final Level firstLevel;
    private final ExitCount exitCount = new ExitCount();

    @Derived
    private Simulation simulation;

    /** The id of the orb that wins this room, or empty. */
    @Derived
    private String prize = "";

    public Adventure(Level level, Run run, Content content, ScriptHost host) {
        this.run = run;
        this.content = content;
        this.host = host;
        firstLevel = level;
        simulation = new Simulation(new World(level, run, events), host);
    }

    public void start() {
        Level level = world().level;
        run.room = level.id();
        run.realm = level.realm();
        prize = prizeOf(level);
        if (level.isHub() && content.rooms.contains(level.id())) {
            run.hub = level.id();
            run.hubRealm = level.realm();
        }
        // A follower that only another room's own models describe cannot come along.
        run.followers.retainAll(level.catalog().names.models());
        run.equip(level.loadout());
        world().emit(EventType.ROOM).room = level.id();
        simulation.start();
    }

    /** Puts the run and its room back. The rules keep no state, so new ones serve. */
    public void restore(WorldSnapshot snapshot) {
        simulation = new Simulation(snapshot.restore(world(), events), host);
        prize = prizeOf(world().level);
    }

    /** A game of its own that is as this one is now, and has another host. */
    public Adventure copy(ScriptHost otherHost) {
        Adventure copy = new Adventure(world().level, run.copy(), content, otherHost);
        copy.restore(new WorldSnapshot(world()));
        return copy;
    }

    /** Replaced whenever the room changes, restarts or is restored, and when a player joins or leaves. */
    public Simulation simulation() {
        return simulation;
    }

    public World world() {
        return simulation.world;
    }

    /** {@code inputs} has one for each seat, as far as the last that is taken. */
    public void tick(List<Input> inputs) {
        simulation.tick(inputs);
        World world = world();
        RoomProgress progress = world.progress;
        if (progress.exit == null && !progress.isLifeLost) {
            watchForTheEnd(world);
        } else if (world.imposedHold == null && ++progress.closing >= CLOSING_TICKS) {
            moveOn(progress.exit);
        }
    }

    /** Seats a player, and says whether the seat was free. */
    @OnDemand(Part.REST)
    public boolean join(int seat) {
        if (world().players.inSeat(seat) != null) {
            return false;
        }
        Roster.join(world(), seat);
        simulation = new Simulation(world(), host);
        return true;
    }

    /** Call only while someone else plays. */
    @OnDemand(Part.REST)
    public void leave(Player player) {
        Roster.leave(world(), player);
        simulation = new Simulation(world(), host);
    }

    /** A Brawl begins again from the first wave, with full lives, or one wave could be scored over and over. */
    public void restartRoom() {
        if (world().level.isBrawl()) {
            run.lives = content.game.lives();
            run.endBrawl();
            beginBrawlAgain();
        } else {
            finishDying();
            retry();
        }
    }

    /** Whether {@link #returnToHub} would lead anywhere. */
    public boolean canReturnToHub() {
        return !run.hub.isEmpty() || (world().progress.isWon && !prize.isEmpty() && wayOn() != null);
    }

    /** Before any hub has been reached, a room whose orb has been taken is left by its exit. */
    public void returnToHub() {
        if (canReturnToHub()) {
            finishDying();
            enter(run.hub.isEmpty() ? roomBeyond(requireNonNull(wayOn())) : room(run.hub, run.hubRealm));
        }
    }

    /** Whether the last player has had the finishing blow, but the life has yet to be taken. */
    public boolean isLosingLife() {
        return world().players.areAllDown() && !world().progress.isLifeLost;
    }

    public boolean isRoomWon() {
        return world().progress.isWon;
    }

    /** Whether a level that leads nowhere has been finished. */
    public boolean isOver() {
        return world().progress.isWon && world().level.exits().isEmpty();
    }

    /**
     * The run as it would go on if play stopped now. A loss is settled at the blow, so that a reload cannot dodge it,
     * and a room that has been won is left behind.
     */
    public Run checkpoint() {
        Run saved = run.copy();
        saved.lives -= isLosingLife() ? 1 : 0;
        Exit exit = wayOn();
        if (saved.lives == 0) {
            saved.settleGameOver(content.game.lives());
            if (!saved.hub.isEmpty()) {
                saved.room = saved.hub;
                saved.realm = saved.hubRealm;
                return saved;
            }
        }
        if (exit != null) {
            saved.room = exit.to();
            saved.realm = realmBeyond(exit);
            if (exit.to().equals(saved.hub)) {
                saved.rewardReturnToHub(world().story());
            }
        }
        return saved;
    }

    /** Whether another copy of this run is in this room, has all of this one's orbs, and would undo nothing under way. */
    public boolean canCatchUpInPlace(Run other) {
        boolean isLeaving = world().players.areAllDown() || wayOn() != null;
        boolean hasAllOrbs = other.orbs.containsAll(run.orbs) && other.falseOrbs.containsAll(run.falseOrbs);
        // The other tab may have another version of a maker's game.
        boolean knowsHub = other.hub.isEmpty() || content.rooms.contains(other.hub);
        return !isLeaving && hasAllOrbs && knowsHub && other.room.equals(run.room) && other.realm.equals(run.realm);
    }

    /** The exit that has been taken, or else the first open one of a room that has been won. */
    private @Nullable Exit wayOn() {
        if (world().progress.exit != null || !world().progress.isWon) {
            return world().progress.exit;
        }
        for (Exit exit : world().level.exits()) {
            if (run.isOpen(exit)) {
                return exit;
            }
        }
        return null;
    }

    /** The built-in rooms have no goal. Each that has an orb is won by taking it. */
    private String prizeOf(Level level) {
        if (content.rooms.contains(level.id())) {
            for (Placement placement : level.entities()) {
                if (placement.model().loot().trueOrb()) {
                    return placement.id();
                }
            }
        }
        return "";
    }

    private void finishDying() {
        if (isLosingLife()) {
            Lifecycle.loseLife(world(), world().firstPlayer().entity);
        }
    }

    private void moveOn(@Nullable Exit exit) {
        if (exit == null) {
            retry();
            return;
        }
        Level level = world().level;
        Level next = level.isOnCircuit() ? room(Circuit.leave(level, exit, run), realmBeyond(exit)) : roomBeyond(exit);
        if (next.isHub()) {
            run.rewardReturnToHub(world().story());
        }
        enter(next);
    }

    /** A game over goes back to the last hub. */
    private void retry() {
        if (run.lives == 0 && !run.hub.isEmpty()) {
            enter(room(run.hub, run.hubRealm));
        } else if (run.lives == 0 && world().level.isBrawl()) {
            beginBrawlAgain();
        } else {
            load(world().level);
        }
    }

    /** A circuit goes back to the arena that it began in, with no boons. */
    private void beginBrawlAgain() {
        if (world().level.isOnCircuit()) {
            Circuit.forget(run);
            enter(firstLevel.isBrawl() ? firstLevel : world().level);
        } else {
            load(world().level);
        }
    }

    private Level roomBeyond(Exit exit) {
        return room(exit.to(), realmBeyond(exit));
    }

    private String realmBeyond(Exit exit) {
        return exit.realm().isEmpty() ? world().level.realm() : exit.realm();
    }

    private Level room(String id, String realm) {
        return LevelReader.read(content.room(id), content, realm, new Problems(id));
    }

    private void enter(Level level) {
        world().progress.isWon = false;
        load(level);
    }

    private void load(Level level) {
        simulation.unload();
        if (run.lives == 0) {
            run.settleGameOver(content.game.lives());
        }
        World next = new World(level, run, events, world().players.seats());
        next.progress.isWon = isRoomWon();
        simulation = new Simulation(next, host);
        start();
    }

    private void watchForTheEnd(World world) {
        exitCount.tick(world);
        if (!world.progress.finished && (world.progress.exit != null || isGoalMet(world))) {
            world.progress.finished = true;
            world.emit(EventType.FINISHED).room = world.level.id();
            // A lone level is played in the adventure's game, whose own rooms all lead on or end the run by script.
            if (world.level.exits().isEmpty() && !content.isBuiltIn()) {
                RunEnd.reach(world, "");
            }
        }
        boolean isInHub = !run.hub.isEmpty() && run.room.equals(run.hub);
        world.progress.isWon |= !isInHub && (world.progress.finished || world.progress.taken.contains(prize));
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
        return world.hold() == null && world.players.firstIn(box, /* mustLive= */ true) != null;
    }
}
