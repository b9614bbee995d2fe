package orbfall.core.sim;

import orbfall.core.combat.Damage;
import orbfall.core.combat.Hits;
import orbfall.core.combat.Timelines;
import orbfall.core.control.EnemyControl;
import orbfall.core.control.PlayerControl;
import orbfall.core.death.DeathSequence;
import orbfall.core.fixture.PathPlatforms;
import orbfall.core.hazard.Footing;
import orbfall.core.hazard.HazardContacts;
import orbfall.core.hazard.Respawns;
import orbfall.core.input.Input;
import orbfall.core.item.Contents;
import orbfall.core.item.Pickups;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.orb.Orbs;
import orbfall.core.physics.Physics;
import orbfall.core.world.Entity;
import orbfall.core.world.Roster;
import orbfall.core.world.World;

/** Runs the rules over one room. */
public final class Simulation {
    public static final int TICKS_PER_SECOND = 60;

    public final World world;

    private final PlayerControl player;
    private final EnemyControl enemies;
    private final PathPlatforms platforms;
    private final Timelines timelines;
    private final Physics physics;
    private final Hits hits;
    private final HazardContacts hazards;
    private final Respawns respawns;
    private final DeathSequence deaths;
    private final Pickups pickups;

    public Simulation(World world) {
        this.world = world;
        Footing footing = new Footing(world);
        deaths = new DeathSequence(world);
        Damage damage = new Damage(world, deaths);
        player = new PlayerControl(world);
        enemies = new EnemyControl(world, footing);
        platforms = new PathPlatforms(world);
        timelines = new Timelines(world);
        physics = new Physics(world);
        hits = new Hits(world, damage);
        respawns = new Respawns(world, footing);
        hazards = new HazardContacts(world, respawns, damage);
        pickups = new Pickups(world);
        Lifecycle.populate(world);
        settle();
    }

    public void tick(Input input) {
        boolean held = world.hold() != null;
        world.run.tick++;
        player.listen(input);
        respawns.tick();
        if (!held) {
            world.age++;
            player.tick();
            enemies.tick();
            platforms.tick();
            timelines.tick();
            physics.tick();
            hits.tick();
            hazards.tick();
            deaths.tick();
            pickups.tick();
        }
        settle();
    }

    public void unload() {
        Lifecycle.killAll(world);
        settle();
    }

    /** Carries out what the rules have marked. Nothing else changes the list of entities. */
    private void settle() {
        Roster entities = world.entities;
        if (entities.isSettled()) {
            return;
        }
        for (Entity fallen : entities.fallen) {
            Contents.spill(world, fallen);
        }
        entities.fallen.clear();
        for (Entity arriving : entities.arriving) {
            Orbs.identify(world, arriving);
        }
        entities.admitArriving();
        entities.removeLeaving();
        physics.index();
    }
}
