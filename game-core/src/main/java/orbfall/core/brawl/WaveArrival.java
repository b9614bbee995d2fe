package orbfall.core.brawl;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Boon;
import orbfall.core.level.BrawlSpec;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Variable;
import orbfall.core.world.BrawlProgress;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Brings a wave into the arena. On a circuit, one that cost a life comes back without those who were beaten. */
final class WaveArrival {
    /** Nothing comes down nearer a player than this, while there is a spot that is farther. */
    private static final double ELBOW_ROOM = 3;

    private final World world;
    private final BrawlSpec arena;
    private final Boons boons;

    WaveArrival(World world, BrawlSpec arena, Boons boons) {
        this.world = world;
        this.arena = arena;
        this.boons = boons;
    }

    /** Returns its enemies, in the order of {@link BrawlProgress#standing}. */
    List<Entity> bringIn() {
        Run run = world.run;
        BrawlProgress brawl = run.brawl;
        int number = run.brawlWaves + 1;
        boolean isNew = !arena.isOnCircuit() || brawl.wavePlayers == 0;
        brawl.wavePlayers = isNew ? world.players.size() : brawl.wavePlayers;
        Rng random = arena.isOnCircuit() ? Circuit.random(run, number) : world.random;
        WavePlan plan = new WavePlan(arena, number, brawl.wavePlayers, random);
        List<Integer> survivors = new ArrayList<>(brawl.standing);
        brawl.standing.clear();

        List<Entity> wave = new ArrayList<>();
        List<Vector3dc> spots = new ArrayList<>();
        int guardianSlot = plan.members.size();
        for (int slot = 0; slot < guardianSlot; slot++) {
            if (isNew || survivors.contains(slot)) {
                spots = spots.isEmpty() ? freeSpots() : spots;
                Vector3dc spot = spots.remove((int) (plan.members.get(slot).spot() * spots.size()));
                addFoe(plan, slot, spot, wave);
            }
        }
        Entity guardian = arena.hasGuardian() ? world.entities.find(arena.guardian()) : null;
        if (guardian != null && (isNew || survivors.contains(guardianSlot))) {
            addGuardian(plan, guardian, isNew);
            wave.add(guardian);
            brawl.standing.add(guardianSlot);
        } else if (guardian != null) {
            Lifecycle.kill(world, guardian, KillTrigger.SUICIDE);
        }
        if (arena.isOnCircuit()) {
            run.setVariable(BrawlSpec.WAVE_NUMBER, Variable.ofNumber(number));
            brawl.extraDamage = plan.extraDamage();
        }
        for (Player player : world.players) {
            boons.run(Boon::onWave, player.entity);
        }
        return wave;
    }

    private void addFoe(WavePlan plan, int slot, Vector3dc spot, List<Entity> wave) {
        Entity enemy = Lifecycle.spawn(world, "", plan.members.get(slot).foe().model(), spot);
        if (enemy != null) {
            enemy.ai.alert = true;
            enemy.bounty = plan.bounty(slot);
            enemy.vitals.health = plan.health(enemy.vitals.health);
            boons.run(Boon::onArrive, enemy);
            wave.add(enemy);
            world.run.brawl.standing.add(slot);
        }
    }

    /** It keeps the wounds that it had when a life was lost. */
    private void addGuardian(WavePlan plan, Entity guardian, boolean isNew) {
        BrawlProgress brawl = world.run.brawl;
        brawl.guardianFullHealth = plan.guardianHealth(guardian.model.health().points());
        brawl.guardianHealth = isNew ? brawl.guardianFullHealth : brawl.guardianHealth;
        guardian.ai.alert = true;
        guardian.bounty = plan.guardianBounty();
        if (guardian.isAlive()) {
            guardian.vitals.health = Math.max(1, brawl.guardianHealth);
        }
    }

    private List<Vector3dc> freeSpots() {
        List<Vector3dc> spots = new ArrayList<>();
        for (Vector3dc spot : arena.spots()) {
            if (Scalars.flatDistance(spot, world.players.nearest(spot).entity.position()) >= ELBOW_ROOM) {
                spots.add(spot);
            }
        }
        return spots.isEmpty() ? new ArrayList<>(arena.spots()) : spots;
    }
}
