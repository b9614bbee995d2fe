package orbfall.core.sim;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.brawl.Brawl;
import orbfall.core.combat.AnimationPlayer;
import orbfall.core.combat.Damage;
import orbfall.core.combat.HitDetection;
import orbfall.core.combat.StatusEffects;
import orbfall.core.control.AiControl;
import orbfall.core.control.InputReader;
import orbfall.core.control.PlayerControl;
import orbfall.core.coop.Coop;
import orbfall.core.coop.Roster;
import orbfall.core.death.DeathSequence;
import orbfall.core.fixture.Fixtures;
import orbfall.core.hazard.FloatLifts;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.hazard.HazardClocks;
import orbfall.core.hazard.HazardContacts;
import orbfall.core.hazard.IcePlatforms;
import orbfall.core.hazard.RespawnSequence;
import orbfall.core.input.Input;
import orbfall.core.item.Bombs;
import orbfall.core.item.Boomerangs;
import orbfall.core.item.Pickups;
import orbfall.core.level.BrawlSpec;
import orbfall.core.lifecycle.Expiry;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.lifecycle.LinkedEntities;
import orbfall.core.model.Hold;
import orbfall.core.orb.OrbStreaming;
import orbfall.core.physics.Glides;
import orbfall.core.physics.Physics;
import orbfall.core.script.Interpreter;
import orbfall.core.script.ScriptHost;
import orbfall.core.script.ScriptTimers;
import orbfall.core.wave.Triggers;
import orbfall.core.wave.Waves;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Runs the rules over one room. */
public final class Simulation {
    public static final int TICKS_PER_SECOND = 60;

    public final World world;
    public final Interpreter scripts;

    private final InputReader inputReader;
    private final List<PlayerControl> controls = new ArrayList<>();
    private final HazardClocks clocks;
    private final IcePlatforms ice;
    private final Physics physics;
    private final HazardContacts hazards;
    private final List<RespawnSequence> respawns = new ArrayList<>();
    private final PendingChanges pending;

    /** What a tick of play does, in order. */
    private final List<Runnable> phases;

    public Simulation(World world, ScriptHost host) {
        this.world = world;
        GroundSafety groundSafety = new GroundSafety(world, world.openTiles);
        DeathSequence deaths = new DeathSequence(world);
        Damage damage = new Damage(world, deaths);
        scripts = new Interpreter(world, damage, deaths, host);
        inputReader = new InputReader(world);
        for (Player player : world.players) {
            controls.add(new PlayerControl(world, player, damage));
            respawns.add(new RespawnSequence(world, player, groundSafety));
        }
        Fixtures fixtures = new Fixtures(world);
        clocks = new HazardClocks(world);
        ice = new IcePlatforms(world);
        physics = new Physics(world);

        hazards = new HazardContacts(world, respawns, ice, damage);
        LinkedEntities linked = new LinkedEntities(world);
        pending = new PendingChanges(world, scripts, linked, fixtures);
        BrawlSpec arena = world.level.arena();
        phases = List.of(
                this::controlPlayers,
                new AiControl(world, groundSafety)::tick,
                () -> clocks.tick(/* held= */ false),
                fixtures::tick,
                () -> clocks.move(/* held= */ false),
                () -> ice.tick(/* held= */ false),
                new FloatLifts(world)::tick,
                new AnimationPlayer(world)::tick,
                new Glides(world)::tick,
                physics::tick,
                new Coop(world, groundSafety)::tick,
                new HitDetection(world, damage)::tick,
                new StatusEffects(world, damage)::tick,
                () -> hazards.tick(null),
                deaths::tick,
                linked::tick,
                new Boomerangs(world)::tick,
                new Pickups(world)::tick,
                new OrbStreaming(world)::tick,
                new Bombs(world)::tick,
                new Expiry(world)::tick,
                new ScriptTimers(world)::tick,
                new Triggers(world, scripts.conditions)::tick,
                arena == null ? new Waves(world)::tick : new Brawl(world, arena)::tick);
    }

    /** Fills the room. The constructor cannot: the first scripts may call the host, which needs the finished game. */
    public void start() {
        Lifecycle.populate(world);
        settle();
        Roster.lineUp(world);
        settle();
    }

    /** {@code inputs} has one for each seat. */
    public void tick(List<Input> inputs) {
        world.run.tick++;
        world.budget.renew();
        inputReader.read(inputs);
        Hold hold = world.hold();
        countPlayedTime(inputs, hold);
        for (int i = 0; i < respawns.size(); i++) {
            respawns.get(i).tick();
        }
        if (hold == null) {
            play();
        } else {
            waitOut(hold);
        }
        settlePending();
    }

    /** Leaves out the time behind the title, the map and the results. */
    private void countPlayedTime(List<Input> inputs, @Nullable Hold hold) {
        Run run = world.run;
        for (int i = 0; i < world.players.size(); i++) {
            run.isClockStarted |= !inputs.get(world.players.get(i).seat).isNone();
        }
        boolean counts = run.isClockStarted && hold != Hold.PAUSE && world.progress.ending == null;
        run.playedTicks += counts && run.playedTicks < Integer.MAX_VALUE ? 1 : 0;
    }

    private void play() {
        world.age++;
        for (int i = 0; i < phases.size(); i++) {
            world.budget.beginPhase();
            phases.get(i).run();
        }
    }

    private void controlPlayers() {
        for (int i = 0; i < controls.size(); i++) {
            controls.get(i).tick();
        }
    }

    /** Under a hold nobody acts, but hazards still take what they find inside them. */
    private void waitOut(Hold hold) {
        clocks.tick(/* held= */ true);
        clocks.move(/* held= */ true);
        ice.tick(/* held= */ true);
        physics.tickHeld();
        world.budget.beginPhase();
        hazards.tick(hold);
        if (world.holdTicksLeft > 0 && --world.holdTicksLeft == 0) {
            world.imposedHold = null;
        }
    }

    public void unload() {
        world.budget.renew();
        Lifecycle.killAll(world);
        settlePending();
    }

    /** Carries out what has been spawned, killed or cued between two ticks, with a tick's budget. */
    public void settle() {
        world.budget.renew();
        settlePending();
    }

    private void settlePending() {
        world.budget.beginPhase();
        if (pending.settle()) {
            physics.index();
        }
    }
}
