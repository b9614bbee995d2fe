package orbfall.core.sim;

import orbfall.core.combat.Aftermath;
import orbfall.core.combat.Damage;
import orbfall.core.combat.Hits;
import orbfall.core.combat.Timelines;
import orbfall.core.control.Minds;
import orbfall.core.control.PlayerControl;
import orbfall.core.death.DeathSequence;
import orbfall.core.fixture.Fixtures;
import orbfall.core.hazard.Floats;
import orbfall.core.hazard.Footing;
import orbfall.core.hazard.HazardClocks;
import orbfall.core.hazard.HazardContacts;
import orbfall.core.hazard.IcePlatforms;
import orbfall.core.hazard.Respawns;
import orbfall.core.input.Input;
import orbfall.core.item.Bombs;
import orbfall.core.item.Boomerangs;
import orbfall.core.item.Pickups;
import orbfall.core.lifecycle.Expiry;
import orbfall.core.lifecycle.Kinship;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Hold;
import orbfall.core.orb.OrbRange;
import orbfall.core.physics.Physics;
import orbfall.core.script.HostScripts;
import orbfall.core.script.Interpreter;
import orbfall.core.wave.Brawl;
import orbfall.core.wave.Triggers;
import orbfall.core.wave.Waves;
import orbfall.core.world.World;

/** Runs the rules over one room. */
public final class Simulation {
    public static final int TICKS_PER_SECOND = 60;

    public final World world;
    public final Interpreter scripts;

    private final PlayerControl player;
    private final Minds minds;
    private final Fixtures fixtures;
    private final HazardClocks clocks;
    private final IcePlatforms ice;
    private final Floats floats;
    private final Timelines timelines;
    private final Physics physics;
    private final Hits hits;
    private final Aftermath aftermath;
    private final HazardContacts hazards;
    private final Respawns respawns;
    private final DeathSequence deaths;
    private final Kinship kinship;
    private final Pickups pickups;
    private final OrbRange orbRange;
    private final Bombs bombs;
    private final Boomerangs boomerangs;
    private final Expiry expiry;
    private final Triggers triggers;
    private final Waves waves;
    private final Brawl brawl;
    private final Settling settling;

    public Simulation(World world, HostScripts host) {
        this.world = world;
        Footing footing = new Footing(world);
        deaths = new DeathSequence(world);
        Damage damage = new Damage(world, deaths);
        scripts = new Interpreter(world, damage, deaths, host);
        player = new PlayerControl(world, damage);
        minds = new Minds(world, footing);
        fixtures = new Fixtures(world);
        clocks = new HazardClocks(world);
        ice = new IcePlatforms(world);
        floats = new Floats(world);
        timelines = new Timelines(world);
        physics = new Physics(world);
        hits = new Hits(world, damage);
        aftermath = new Aftermath(world, damage);
        respawns = new Respawns(world, footing);
        hazards = new HazardContacts(world, respawns, ice, damage);
        kinship = new Kinship(world);
        pickups = new Pickups(world);
        orbRange = new OrbRange(world);
        bombs = new Bombs(world);
        boomerangs = new Boomerangs(world);
        expiry = new Expiry(world);
        triggers = new Triggers(world);
        waves = new Waves(world);
        brawl = new Brawl(world);
        settling = new Settling(world, scripts, kinship, fixtures);
    }

    /** Fills the room. Apart from the constructor, because the first scripts may call the host, and it the game. */
    public void start() {
        Lifecycle.populate(world);
        settle();
    }

    public void tick(Input input) {
        world.run.tick++;
        player.listen(input);
        Hold hold = world.hold();
        respawns.tick();
        if (hold == null) {
            play();
        } else {
            waitOut(hold);
        }
        settle();
    }

    private void play() {
        world.age++;
        player.tick();
        minds.tick();
        clocks.tick(/* held= */ false);
        fixtures.tick();
        clocks.move(/* held= */ false);
        ice.tick(/* held= */ false);
        floats.tick();
        timelines.tick();
        physics.tick();
        hits.tick();
        aftermath.tick();
        hazards.tick(null);
        deaths.tick();
        kinship.tick();
        boomerangs.tick();
        pickups.tick();
        orbRange.tick();
        bombs.tick();
        expiry.tick();
        triggers.tick();
        waves.tick();
        brawl.tick();
    }

    /** Under a hold nobody acts, but hazards still take what they find inside them. */
    private void waitOut(Hold hold) {
        clocks.tick(/* held= */ true);
        clocks.move(/* held= */ true);
        ice.tick(/* held= */ true);
        physics.tickHeld();
        hazards.tick(hold);
        if (world.holdTicksLeft > 0 && --world.holdTicksLeft == 0) {
            world.imposedHold = null;
        }
    }

    public void unload() {
        Lifecycle.killAll(world);
        settle();
    }

    public void settle() {
        scripts.renewLimit();
        if (settling.settle()) {
            physics.index();
        }
    }
}
